#include "route_oracle.hpp"
#include "routing/problem.hpp"
#include "support/dice.hpp"
#include "support/ships.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

using TurnsAndCost = std::vector<std::pair<int, int>>;

struct RouteCase {
    Game game;
    Ship ship;
    RouteRequest request;
};

/// So thirsty that a ten of mass costs several kilotons, and more fuel is often worse.
RouteCase small_route_case(Dice& dice, Host host) {
    const Warp top{dice.one_in(3) ? 3 : 2};
    const int turns = top.value == 3 ? 2 : dice.between(2, 4);
    const Position to = Position{} + dice.offset(top.value * top.value * turns * 2 / 3 + 1);
    RouteCase made{game_under(host),
                   ship_weighing(dice.mass(15, 70), 0_kt, {}),
                   {.destination = to, .max_turns = turns, .top_warp = top}};
    if (dice.one_in(2)) {
        made.game = game_under(
            host, {Position{to.x / 2, to.y / 2} + dice.offset(3), dice.one_in(2) ? to : to + dice.offset(6)});
        made.request.orbit = dice.one_in(5);
    }
    made.game.settings.fuel_per_turn_for_100kt = dice.one_in(4) ? 3 : 0;
    made.game.settings.cloak_fuel_burn = 2;
    Ship& ship = made.ship;
    ship.design.factors.by_warp = {dice.between(0, 4'000), dice.between(3'000, 25'000),
                                   dice.between(15'000, 45'000)};
    ship.design.hull_mass = 10_kt;
    ship.design.tank = 36_kt;
    ship.design.abilities.add_if(dice.one_in(8), Ability::Ramscoop);
    ship.orders.mission = dice.one_in(5) ? Mission::Cloak : Mission::Other;
    ship.orders.tow_mass = dice.one_in(5) ? dice.mass(5, 30) : 0_kt;
    made.request.fixed_fuel = dice.one_in(3);
    ship.fuel = made.request.fixed_fuel ? dice.mass(5, 36) : 0_kt;
    made.request.arrive_empty = dice.one_in(5);
    made.request.reserve = dice.one_in(2) ? 1_kt : dice.mass(0, 4);
    return made;
}

void expect_equal_to_oracle(Host host, unsigned seed) {
    Dice dice(seed);
    int with_routes = 0;
    for (int i = 0; i < 30; ++i) {
        const auto [game, ship, request] = small_route_case(dice, host);
        const World world(game);
        RouteOracle oracle(world, ship, request);
        TurnsAndCost expected;
        for (int turns = 1; turns <= request.max_turns; ++turns) {
            if (const auto cost = oracle.least_cost(turns);
                cost && (expected.empty() || cost->value < expected.back().second)) {
                expected.emplace_back(turns, cost->value);
            }
        }
        const RouteFront front = find_routes(world, ship, request);
        TurnsAndCost found;
        for (const Route& route : front.routes) {
            found.emplace_back(route.trip.turn_count(), route.cost.value);
            EXPECT_EQ(route.proof, Proof::Optimal) << "case " << i;
        }
        EXPECT_EQ(found, expected) << "case " << i;
        EXPECT_EQ(front.verdict,
                  expected.empty() ? RouteFront::Verdict::NoneExists : RouteFront::Verdict::Found)
            << "case " << i;
        with_routes += expected.empty() ? 0 : 1;
    }
    EXPECT_GT(with_routes, 15);
}

TEST(Route, EqualsExhaustiveSearchUnderHost) {
    expect_equal_to_oracle(Host::THost, 41);
}
TEST(Route, EqualsExhaustiveSearchUnderPHost) {
    expect_equal_to_oracle(Host::PHost, 42);
}
TEST(Route, EqualsExhaustiveSearchUnderAccuratePHost) {
    expect_equal_to_oracle(Host::PHostAccurate, 43);
}
TEST(Route, EqualsExhaustiveSearchUnderNu) {
    expect_equal_to_oracle(Host::Nu, 44);
}

TEST(RouteBounds, AreNeverBeatenByTheRule) {
    Dice dice(45);
    for (int i = 0; i < 8; ++i) {
        const World world(game_under(all_hosts[i % 4]));
        const Ship ship = ship_weighing(dice.mass(30, 400), 0_kt, {}, dice.between(1, 9));
        routing::Repertoire repertoire(world, ship, {9});
        const SearchControl control;
        routing::Effort effort(control);
        const Offset heading = dice.offset(50);
        routing::Problem problem(repertoire, {.destination = Position{} + heading}, effort);
        for (int flight = 0; flight < 100; ++flight) {
            std::vector<TurnOrder> orders(dice.between(1, 4));
            for (TurnOrder& order : orders) {
                order = {{dice.between(1, 9)}, Position{heading.dx * 9, heading.dy * 9} + dice.offset(30)};
            }
            const Kilotons load = dice.mass(1, 300);
            const Trip trip = replay(world, with_fuel(ship, load), orders);
            if (trip.last().fuel_left > 0_kt) {
                const auto farthest = [&](routing::DistanceBound& bound) {
                    return bound.farthest(0, trip.turn_count(), {trip.last().fuel_left}, load)[load.value];
                };
                ASSERT_GE(farthest(problem.lengths), length(trip.last().end - Position{}));
                ASSERT_GE(farthest(problem.along), length(heading) - problem.along_to_go(trip.last().end));
            }
        }
    }
}

TEST(Route, IsNoWorseThanAnyStraightScheduleEvenWithoutABudget) {
    Dice dice(46);
    for (int i = 0; i < 8; ++i) {
        const World world(game_under(all_hosts[i % 4]));
        const Position to = Position{} + dice.offset(110);
        const Ship ship = ship_weighing(dice.mass(100, 600), 0_kt, {}, dice.between(5, 9));
        const Route best =
            find_routes(world, ship, {.destination = to, .max_turns = 3}, {.node_budget = 0}).routes.back();
        for (int warps = 0; warps < 9 * 9 * 9; ++warps) {
            const std::vector<TurnOrder> orders{
                {{warps % 9 + 1}, to}, {{warps / 9 % 9 + 1}, to}, {{warps / 81 + 1}, to}};
            const TurnRecord end = replay(world, with_fuel(ship, best.load - 1_kt), orders).last();
            ASSERT_FALSE(end.end == to && end.fuel_left > 0_kt) << "case " << i;
        }
    }
}

TEST(Route, OfOneOrTwoTurnsIsOptimalWhateverTheBudget) {
    for (const Host host : all_hosts) {
        const RouteFront front = find_routes(World(game_under(host, {{70, 60}, {131, 77}})),
                                             gravitonic(ship_weighing(900_kt, 0_kt, {})),
                                             {.destination = {131, 77}, .max_turns = 2}, {.node_budget = 0});
        ASSERT_EQ(front.routes.size(), 2U);
        EXPECT_TRUE(front.routes[0].proof == Proof::Optimal && front.routes[1].proof == Proof::Optimal);
    }
}

TEST(Route, UnderCloakTheSlowestIsNotTheCheapest) {
    const RouteFront front =
        find_routes(World(game_under(Host::THost)),
                    on_mission(ship_of_hull(hulls::meteor, 0_kt), Mission::Cloak), {.destination = {300, 0}});
    ASSERT_EQ(front.routes.size(), 1U);
    EXPECT_EQ(front.routes[0].trip.turn_count(), 2);
    EXPECT_TRUE(front.routes[0].trip.last().events.has(Event::Cloaked));
}

TEST(Route, WaitsForRepairsThatRaiseTheWarp) {
    Ship ship = on_mission(ship_of_hull(hulls::large_freighter, 0_kt), Mission::SelfRepair);
    ship.damage = 50;
    const Route route =
        find_routes(World(game_under(Host::THost)), ship, {.destination = {149, 0}, .max_turns = 3})
            .routes.at(0);
    EXPECT_EQ(route.trip.turn_count(), 3);
    EXPECT_EQ(route.trip.turns[0].flight.warp, Warp{6});
}

TEST(Route, HopsBetweenWellsWhenThatSavesATurn) {
    const std::vector<Position> chain{{84, 0}, {168, 0}, {252, 0}};
    const Route route = find_routes(World(game_under(Host::THost, chain)), ship_weighing(500_kt, 0_kt, {}),
                                    {.destination = chain.back(), .max_turns = 3})
                            .routes.at(0);
    EXPECT_EQ(route.trip.turns[0].end, chain[0]);
    EXPECT_EQ(route.trip.turns[1].end, chain[1]);
}

TEST(Route, CrossesTheSeam) {
    Game game = game_under(Host::PHost);
    game.settings.wrap = WrapRectangle{{1000, 1000}, {3000, 3000}};
    const RouteFront front = find_routes(World(game), placed(ship_weighing(500_kt, 0_kt, {}), {1050, 2000}),
                                         {.destination = {2900, 2010}, .max_turns = 2});
    EXPECT_EQ(front.routes.at(0).trip.last().end, (Position{2900, 2010}));
}

TEST(Route, GoesAroundMinesOnlyWhenAskedTo) {
    Game game = game_under(Host::THost);
    game.minefields = {{1, 2, {200, 10}, {90}}};
    const World world(game);
    const Ship ship = ship_weighing(200_kt, 0_kt, {});
    const auto fastest = [&](Position to, std::optional<double> risk) {
        return find_routes(world, ship, {.destination = to, .max_turns = 7, .max_risk = risk},
                           {.node_budget = 1'000'000});
    };
    EXPECT_GT(fastest({400, 0}, std::nullopt).routes.at(0).trip.mine_risk(), 0.5);
    const Route around = fastest({400, 0}, 0.0).routes.at(0);
    EXPECT_EQ(around.trip.mine_risk(), 0);
    EXPECT_EQ(around.trip.turn_count(), 6);
    EXPECT_LE(fastest({400, 0}, 0.3).routes.at(0).trip.mine_risk(), 0.3);
    EXPECT_EQ(fastest({200, 0}, 0.1).verdict, RouteFront::Verdict::NoneExists);
}

TEST(Route, EndsNoTurnInAWebThatItCanCrossAndPaysForOneThatItCannot) {
    const auto cheapest = [](int web_radius) {
        Game game = game_under(Host::THost);
        game.minefields = {{1, 7, {60, 0}, {web_radius}, true}};
        const Route route = find_routes(World(game), ship_weighing(200_kt, 0_kt, {}),
                                        {.destination = {120, 0}, .max_turns = 2})
                                .routes.at(0);
        EXPECT_EQ(route.proof, Proof::Optimal);
        return route.trip.last().before_move;
    };
    EXPECT_TRUE(cheapest(15).empty());
    EXPECT_EQ(cheapest(58).at(0).fuel, Kilotons{-25});
}

TEST(Route, RefuelsWhenOneTankWillNotDo) {
    Game game = game_under(Host::THost, {{150, 10}, {300, -10}, {450, 0}});
    for (Planet& planet : game.planets) {
        planet.owner = 1;
        planet.surface = Stock{.fuel = planet.id == 2 ? 60_kt : 900_kt};
    }
    const World world(game);
    Ship ship = ship_weighing(600_kt, 0_kt, {});
    ship.design.tank = 150_kt;
    RouteRequest request{.destination = {450, 0}, .max_turns = 6};
    EXPECT_EQ(find_routes(world, ship, request).verdict, RouteFront::Verdict::NoneExists);
    request.refuel = true;
    const Route route = find_routes(world, ship, request).routes.at(0);
    EXPECT_LE(route.lower_bound, route.cost);
    for (std::size_t i = 0; i < route.orders.size(); ++i) {
        const TurnRecord& turn = route.trip.turns[i];
        const Planet* depot = world.space().planet_at(turn.start);
        EXPECT_LE(turn.start_fuel, 150_kt);
        EXPECT_LE(route.top_ups[i], depot != nullptr ? depot->surface.value().fuel : 0_kt);
    }
    EXPECT_EQ(route.trip.last().end, request.destination);
}

TEST(Route, IsRepeatableReportsProgressAndCanBeCancelled) {
    const World world(game_under(Host::THost));
    const Ship ship = ship_weighing(700_kt, 0_kt, {});
    const RouteRequest request{.destination = {333, 111}, .max_turns = 7};
    std::vector<double> progress;
    const RouteFront first =
        find_routes(world, ship, request,
                    {.node_budget = 1'000'000, .progress = [&](double share) { progress.push_back(share); }});
    EXPECT_EQ(first.routes.back().orders,
              find_routes(world, ship, request, {.node_budget = 1'000'000}).routes.back().orders);
    EXPECT_GT(progress.size(), 3U);
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()) && progress.back() == 1);
    const RouteFront cancelled = find_routes(world, ship, request, {.cancelled = [] { return true; }});
    EXPECT_TRUE(cancelled.interrupted);
    EXPECT_EQ(cancelled.verdict, RouteFront::Verdict::GaveUp);
}

} // namespace
} // namespace warpline::testing
