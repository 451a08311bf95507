#include "advice/route_advice.hpp"
#include "routing/corridor.hpp"
#include "support/advice.hpp"
#include "support/dice.hpp"
#include "support/routes.hpp"
#include "support/ships.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

/// The oracle can only afford low warps, so at high ones random flights stand in for it.
TEST(RouteBounds, AreNeverBeatenByTheRule) {
    Dice dice(45);
    int flights = 0;
    for (int i = 0; i < 12; ++i) {
        const Offset heading = dice.offset(50);
        std::vector<Position> planets(12);
        for (Position& at : planets) {
            const int far = dice.between(0, 4);
            at = Position{heading.dx * far, heading.dy * far} + dice.offset(12);
        }
        const World world(game_under(all_hosts[i % 4], planets));
        const Ship ship = ship_weighing(dice.mass(30, 400), 0_kt, {}, dice.between(5, 9));
        routing::ShipModel model(world, ship, {9}, Perils::Avoids::Harm, 0);
        for (int flight = 0; flight < 12; ++flight) {
            std::vector<Steering> orders(dice.between(2, 4));
            for (Steering& order : orders) {
                order = {{dice.between(2, 9)},
                         dice.one_in(2) ? planets[dice.between(0, 11)] + dice.offset(2)
                                        : Position{heading.dx * 9, heading.dy * 9}};
            }
            const Kilotons load = dice.mass(1, 200);
            const Trip trip = flown(world, with_fuel(ship, load), orders);
            if (trip.turns.size() < orders.size() || trip.turns[trip.turns.size() - 2].fuel_left == 0_kt) {
                continue;
            }
            const SearchControl control;
            routing::Effort effort(control);
            routing::Problem problem(model, {}, {.destination = trip.last().end}, effort);
            const routing::Navigator navigator(
                problem, {trip.turn_count(), load, {trip.last().fuel_left, trip.last().fuel_left == 0_kt}},
                routing::Dumping::Allowed);
            const auto corridor =
                routing::Corridor::of(problem, navigator, std::numeric_limits<std::int64_t>::max());
            for (int turn = 1; turn < trip.turn_count(); ++turn) {
                const routing::Node node{
                    .at = trip.turns[turn].start, .fuel = trip.turns[turn].start_fuel, .turn = turn};
                ASSERT_TRUE(navigator.is_within_bounds(node) && corridor.value().admits(node))
                    << i << ", " << flight;
            }
            ++flights;
        }
    }
    EXPECT_GT(flights, 60);
}

/// A freighter with this engine on Tow, and its target.
Game tow_under_nu(int engine, Ship target) {
    Ship tower = on_mission(ship_of_hull(hulls::large_freighter, 500_kt), Mission::Tow, 2);
    tower.design.set_engine(standard_engine(engine));
    return with_ships(game_under(Host::Nu), {tower, std::move(target)});
}

TEST(Route, CountsOnATowedCloakerGettingLighter) {
    const World world(tow_under_nu(
        9, on_mission(at_warp(ship_of_hull(hulls::lizard_cruiser, 290_kt, {}, 2), {0}), Mission::Cloak)));
    const Ship& tower = world.game().ships[0];
    const Option route = find_routes(world, tower, {.destination = {486, 0}, .max_turns = 6}).options.at(0);
    EXPECT_EQ(route.trip().load(), 359_kt);
    EXPECT_TRUE(route.is_optimal());
    EXPECT_EQ(find_routes(world, with_fuel(tower, 360_kt),
                          {.destination = {486, 0}, .max_turns = 6, .fixed_fuel = true})
                  .verdict,
              Verdict::Found);
}

TEST(Route, HoldsATowWithOneFastTurnAndThenSlowsDown) {
    const World world(
        tow_under_nu(7, at_warp(ship_of_hull(hulls::lizard_cruiser, 290_kt, {-500, 0}, 2), {7})));
    const Option slowest =
        find_routes(world, world.game().ships[0], {.destination = {150, 0}, .max_turns = 8}).options.back();
    EXPECT_GE(slowest.ship().orders.warp, Warp{8});
    EXPECT_GT(slowest.trip().turn_count(), 3);
    EXPECT_TRUE(slowest.is_optimal());
    EXPECT_LT(slowest.trip().load(),
              find_routes(world, world.game().ships[0], {.destination = {150, 0}, .max_turns = 3})
                  .options.back()
                  .trip()
                  .load());
}

TEST(Route, LetsARamscoopShipDriftOffEmpty) {
    const World world(game_under(Host::PHost));
    Ship ship = ship_of_hull(hulls::cobol, 0_kt);
    ship.design.set_engine(standard_engine(1));
    ship.design.fittings = 900_kt; // so that no move is free
    const Answer answer = find_routes(world, ship, {.destination = {3, 3}, .max_turns = 4});
    EXPECT_EQ(answer.options.back().cost, 0_kt);
    EXPECT_FALSE(answer.unproven.misprediction);
}

TEST(Route, LetsTheLastMoveEmptyTheTankThatARamscoopRefills) {
    const World world(game_under(Host::THost));
    const Ship cobol = ship_of_hull(hulls::cobol, 0_kt);
    const Answer exactly = advise_the_least(world, cobol, {.destination = {80, 0}, .max_turns = 1});
    EXPECT_EQ(exactly.options.at(0).trip().load(), 9_kt);
    EXPECT_FALSE(exactly.by_running_short);
    EXPECT_EQ(advise_the_least(world, cobol, {.destination = {27, 0}, .max_turns = 1})
                  .by_running_short.value()
                  .cost,
              1_kt);
    EXPECT_EQ(
        find_routes(world, cobol, {.destination = {80, 0}, .max_turns = 2}).options.back().trip().load(),
        0_kt)
        << "the first few light years are free";
    EXPECT_EQ(find_routes(world, cobol, {.destination = {200, 0}, .arrive_empty = true}).verdict,
              Verdict::NoneExists);
}

TEST(Route, ThatOrbitRulesOutIsRuledOutWithAnyOtherOption) {
    Game game = game_under(Host::PHost, {{0, 0}, {70, 0}, {70, 70}, {300, 0}});
    game.minefields = {{1, 2, {35, 0}, {4}}};
    game.planets[1].owner = 1;
    game.planets[1].surface = Stock{.fuel = 500_kt};
    const World world(game);
    for (Terms terms :
         {Terms{}, {.arrive_empty = true}, {.max_risk = 0.5}, {.refuel = true}, {.fixed_fuel = true}}) {
        terms.destination = {300, 0};
        terms.orbit = true;
        const Answer front = find_routes(world, ship_of_hull(hulls::large_freighter, 200_kt), terms);
        EXPECT_EQ(front.verdict, Verdict::NoneExists);
        EXPECT_EQ(front.obstacle.value().kind, Obstacle::Kind::NoChainOfPlanets);
    }
}

TEST(Route, IsFoundFarBeyondTheBoundWhereTheTankBarelySuffices) {
    Ship merlin = ship_of_hull(hulls::merlin, 0_kt);
    merlin.design.set_engine(standard_engine(1));
    const World world(game_under(Host::Nu, {{0, 0}, {189, 76}}));
    const Answer front = find_routes(world, merlin, {.destination = {189, 76}, .fastest_only = true},
                                     {.node_budget = 500'000});
    ASSERT_EQ(front.verdict, Verdict::Found);
    EXPECT_EQ(front.options[0].trip().last().end, (Position{189, 76}));
    EXPECT_TRUE(front.faster_is_ruled_out);
}

TEST(Route, IsNoWorseThanAnyStraightScheduleEvenWithoutABudget) {
    Dice dice(46);
    for (int i = 0; i < 8; ++i) {
        const World world(game_under(all_hosts[i % 4]));
        const Position to = Position{} + dice.offset(110);
        const Ship ship = ship_weighing(dice.mass(100, 600), 0_kt, {}, dice.between(5, 9));
        const Option best =
            find_routes(world, ship, {.destination = to, .max_turns = 3}, {.node_budget = 0}).options.back();
        for (int warps = 0; warps < 9 * 9 * 9; ++warps) {
            const std::vector<Steering> orders{
                {{warps % 9 + 1}, to}, {{warps / 9 % 9 + 1}, to}, {{warps / 81 + 1}, to}};
            const TurnRecord end = flown(world, with_fuel(ship, best.trip().load() - 1_kt), orders).last();
            ASSERT_FALSE(end.end == to && end.fuel_left > 0_kt) << "case " << i;
        }
    }
}

TEST(Route, OfOneOrTwoTurnsIsOptimalWhateverTheBudget) {
    for (const Host host : all_hosts) {
        const Answer front = find_routes(World(game_under(host, {{70, 60}, {131, 77}})),
                                         gravitonic(ship_weighing(900_kt, 0_kt, {})),
                                         {.destination = {131, 77}, .max_turns = 2}, {.node_budget = 0});
        ASSERT_EQ(front.options.size(), 2U);
        EXPECT_TRUE(front.options[0].is_optimal() && front.options[1].is_optimal());
    }
}

TEST(Route, UnderCloakTheSlowestIsNotTheCheapest) {
    const Answer front =
        find_routes(World(game_under(Host::THost)),
                    on_mission(ship_of_hull(hulls::meteor, 0_kt), Mission::Cloak), {.destination = {300, 0}});
    ASSERT_EQ(front.options.size(), 1U);
    EXPECT_EQ(front.options[0].trip().turn_count(), 2);
    EXPECT_TRUE(front.options[0].trip().last().events.has(Event::Cloaked));
}

TEST(Route, WaitsForTheRepairsThatHoldTheShip) {
    Ship ship = on_mission(ship_of_hull(hulls::large_freighter, 0_kt), Mission::SelfRepair);
    ship.damage = 15;
    const Option route =
        find_routes(World(game_under(Host::THost)), ship, {.destination = {149, 0}, .max_turns = 4})
            .options.at(0);
    EXPECT_EQ(route.trip().turn_count(), 4);
    EXPECT_EQ(route.trip().turns[1].end, Position{});
}

TEST(Route, HopsBetweenWellsWhenThatSavesATurn) {
    const std::vector<Position> chain{{84, 0}, {168, 0}, {252, 0}};
    const Option route = find_routes(World(game_under(Host::THost, chain)), ship_weighing(500_kt, 0_kt, {}),
                                     {.destination = chain.back(), .max_turns = 3})
                             .options.at(0);
    EXPECT_EQ(route.trip().turns[0].end, chain[0]);
    EXPECT_EQ(route.trip().turns[1].end, chain[1]);
}

TEST(Route, CrossesTheSeam) {
    Game game = game_under(Host::PHost);
    game.settings.wrap = WrapRectangle{{1000, 1000}, {3000, 3000}};
    const Answer front = find_routes(World(game), placed(ship_weighing(500_kt, 0_kt, {}), {1050, 2000}),
                                     {.destination = {2900, 2010}, .max_turns = 2});
    EXPECT_EQ(front.options.at(0).trip().last().end, (Position{2900, 2010}));
}

TEST(Route, MayTakeExactlyTheRiskThatIsAllowed) {
    Game game = game_under(Host::PHost, {{0, -3}});
    game.minefields = {{1, 7, {0, -1}, {2}}};
    const Answer front = find_routes(World(game), ship_of_hull(hulls::large_freighter, 0_kt),
                                     {.destination = {0, -3}, .max_turns = 1, .max_risk = 0.01});
    EXPECT_NEAR(front.options.at(0).trip().mine_risk(), 0.01, 1e-9);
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
    EXPECT_GT(fastest({400, 0}, std::nullopt).options.at(0).trip().mine_risk(), 0.5);
    const Option around = fastest({400, 0}, 0.0).options.at(0);
    EXPECT_EQ(around.trip().mine_risk(), 0);
    EXPECT_EQ(around.trip().turn_count(), 6);
    EXPECT_LE(fastest({400, 0}, 0.3).options.at(0).trip().mine_risk(), 0.3);
    EXPECT_EQ(fastest({200, 0}, 0.1).verdict, Verdict::NoneExists);
}

TEST(Route, EndsNoTurnInAWebThatItCanCrossAndPaysForOneThatItCannot) {
    const auto cheapest = [](int web_radius) {
        Game game = game_under(Host::THost);
        game.minefields = {{1, 7, {60, 0}, {web_radius}, true}};
        const Option route = find_routes(World(game), ship_weighing(200_kt, 0_kt, {}),
                                         {.destination = {120, 0}, .max_turns = 2})
                                 .options.at(0);
        EXPECT_TRUE(route.is_optimal());
        return route.trip().last().before_move;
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
    Terms terms{.destination = {450, 0}, .max_turns = 6};
    EXPECT_EQ(find_routes(world, ship, terms).verdict, Verdict::NoneExists);
    terms.refuel = true;
    const Option route = find_routes(world, ship, terms).options.at(0);
    // No ship burns less than it would if its fuel weighed nothing: for these 600 kt, 0.6 kt a light year.
    EXPECT_GT(route.lower_bound, 250_kt);
    for (int i = 0; i < route.turns(); ++i) {
        const TurnRecord& turn = route.trip().turns[i];
        const Planet* depot = world.space().planet_at(turn.start);
        EXPECT_LE(turn.start_fuel, 150_kt);
        EXPECT_LE(route.trip().taken_on(i), depot != nullptr ? depot->surface.value().fuel : 0_kt);
    }
    EXPECT_EQ(route.trip().last().end, terms.destination);
}

TEST(Route, IsRepeatableReportsProgressAndCanBeCancelled) {
    const World world(game_under(Host::THost));
    const Ship ship = ship_weighing(700_kt, 0_kt, {});
    const Terms terms{.destination = {333, 111}, .max_turns = 7};
    std::vector<double> progress;
    const Answer first = advise_routes(
        world, ship, {terms},
        {.node_budget = 1'000'000, .progress = [&](double share) { progress.push_back(share); }});
    EXPECT_EQ(first.options.back().course(),
              advise_routes(world, ship, {terms}, {.node_budget = 1'000'000}).options.back().course());
    EXPECT_GT(progress.size(), 3U);
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()) && progress.back() == 1);
    const Answer cancelled = find_routes(world, ship, terms, {.cancelled = [] { return true; }});
    EXPECT_TRUE(cancelled.interrupted);
    EXPECT_EQ(cancelled.verdict, Verdict::GaveUp);
}

} // namespace
} // namespace warpline::testing
