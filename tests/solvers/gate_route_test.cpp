// Routes through chunnels and wormholes, and on the fuel that is there.
#include "support/advice.hpp"
#include "support/routes.hpp"
#include "support/ships.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

Ship chunnel_ship(int id, Position at, Kilotons fuel) {
    return at_warp(placed(ship_of_hull(hulls::firecloud, fuel, {}, id), at), {0});
}

/// Gives the route's orders to the whole fleet, and plays them with nothing but the turn.
Ship after_playing(const World& world, const Option& route) {
    Turn turn(world, world.game().ships);
    for (const auto& [id, trip] : route.trips) {
        turn.find(id)->ship.fuel = trip.load();
    }
    for (int index = 0; index < route.turns(); ++index) {
        for (const auto& [id, trip] : route.trips) {
            if (index < trip.turn_count()) {
                Step step = route.proposal.ships.at(id).course.value().steps[index];
                step.handovers.resize(index == 0 ? 0 : step.handovers.size()); // the load has them
                take_step(turn.find(id)->ship, step, world.game());
            }
        }
        turn.play();
    }
    return turn.find(1)->ship;
}

TEST(ChunnelRoutes, FlyToAnOpenerWhichWaitsForTheShip) {
    for (const Host host : all_hosts) {
        // The opener would leave at once, and its mate is under way.
        Ship mate = at_warp(chunnel_ship(3, {900, 0}, 20_kt), {9});
        mate.orders.waypoint = {900, 500};
        const World world(
            with_ships(game_under(host), {ship_of_hull(hulls::large_freighter, 100_kt),
                                          with_code(chunnel_ship(2, {0, 120}, 60_kt), "003"), mate}));
        const Answer front = find_routes(world, world.game().ships[0],
                                         {.destination = {950, 0}, .max_turns = 4, .chunnels = true});
        EXPECT_TRUE(front.faster_is_ruled_out);
        EXPECT_EQ(front.options.at(0).trip().turn_count(), 3);
        for (const Option& route : front.options) {
            const Ship ship = after_playing(world, route);
            EXPECT_EQ(std::pair(ship.position, ship.fuel), std::pair(Position{950, 0}, 1_kt))
                << host_key(host);
            ASSERT_EQ(route.proposal.called_on, (std::set{2, 3}));
            EXPECT_NE(route.proposal.ships.at(2).orders.friendly_code, "003");
            EXPECT_EQ(route.proposal.ships.at(2).course.value().steps.back().friendly_code, "003");
            EXPECT_LE(route.lower_bound, route.cost);
        }
    }
}

TEST(ChunnelRoutes, OpenOneForWhatEachHostDemands) {
    for (const auto& [host, load] :
         {std::pair(Host::THost, 50_kt), {Host::PHost, 51_kt}, {Host::Nu, 50_kt}}) {
        const World world(
            with_ships(game_under(host), {chunnel_ship(1, {}, 9_kt), chunnel_ship(12, {900, 0}, 1_kt)}));
        const Ship& ship = world.game().ships[0];
        const Option route =
            find_routes(world, ship,
                        {.destination = {900, 0}, .max_turns = 1, .reserve = 0_kt, .chunnels = true})
                .options.at(0);
        EXPECT_EQ(route.trip().load(), load);
        EXPECT_EQ(route.course().steps.at(0).friendly_code, "012");
        EXPECT_EQ(after_playing(world, route).position, (Position{900, 0}));
    }
}

TEST(ChunnelRoutes, NeedEndsThatCanDoTheirPart) {
    const auto verdict = [](Kilotons openers, Kilotons mates, Position far_end) {
        const World world(with_ships(game_under(Host::Nu),
                                     {ship_of_hull(hulls::large_freighter, 100_kt),
                                      chunnel_ship(2, {}, openers), chunnel_ship(3, far_end, mates)}));
        return find_routes(world, world.game().ships[0],
                           {.destination = far_end, .max_turns = 1, .chunnels = true})
            .verdict;
    };
    EXPECT_EQ(verdict(50_kt, 1_kt, {100, 0}), Verdict::Found);
    EXPECT_EQ(verdict(49_kt, 1_kt, {100, 0}), Verdict::NoneExists);
    EXPECT_EQ(verdict(50_kt, 0_kt, {100, 0}), Verdict::NoneExists);
    EXPECT_EQ(verdict(50_kt, 1_kt, {95, 0}), Verdict::NoneExists);
}

TEST(ChunnelRoutes, FuelTheirEndsFromThePlanetsBelow) {
    Game game = game_under(Host::PHost, {{0, 0}, {900, 0}});
    for (Planet& planet : game.planets) {
        planet.owner = 1;
        planet.surface = Stock{60_kt};
    }
    const World world(with_ships(game, {at_warp(ship_of_hull(hulls::large_freighter, 0_kt), {0}),
                                        chunnel_ship(2, {}, 1_kt), chunnel_ship(3, {900, 0}, 0_kt)}));
    const Option route =
        advise_the_least(world, world.game().ships[0],
                         {.destination = {900, 0}, .max_turns = 1, .reserve = 25_kt, .chunnels = true})
            .options.at(0);
    EXPECT_EQ(std::pair(route.trips.at(2).load(), route.trips.at(3).load()), std::pair(51_kt, 1_kt));
    EXPECT_EQ(after_playing(world, route).position, (Position{900, 0}));
    // The opener leaves 10 kt of the planet's 60.
    EXPECT_EQ(route.missing, 15_kt);
}

TEST(ChunnelRoutes, AreRuledOutByMinesAndByGapsBetweenPlanets) {
    const auto front = [](Position far_end, Terms terms) {
        Game game = game_under(Host::Nu, {{0, 0}, {800, 0}, {870, 0}, {900, 0}});
        game.minefields = {{.id = 1, .owner = 2, .centre = {900, 0}, .radius = {60}}};
        const World world(with_ships(game, {ship_of_hull(hulls::large_freighter, 100_kt),
                                            chunnel_ship(2, {}, 60_kt), chunnel_ship(3, far_end, 1_kt)}));
        terms.destination = {900, 0};
        terms.max_turns = 4;
        terms.chunnels = true;
        return find_routes(world, world.game().ships[0], terms);
    };
    EXPECT_EQ(front({800, 0}, {.max_risk = 0.05}).verdict, Verdict::NoneExists);
    EXPECT_EQ(front({900, 0}, {.max_risk = 0.05}).verdict, Verdict::Found);
    EXPECT_EQ(front({810, 0}, {.orbit = true}).verdict, Verdict::NoneExists);
    EXPECT_EQ(front({800, 0}, {.orbit = true}).options.at(0).trip().turn_count(), 3);
}

TEST(ChunnelRoutes, TakeAJumperOrATowAlong) {
    const std::vector<Ship> ends{chunnel_ship(3, {0, 350}, 60_kt), chunnel_ship(4, {2000, 0}, 1_kt)};
    const World jumping(
        with_ships(game_under(Host::Nu), {ship_of_hull(hulls::falcon, 150_kt), ends[0], ends[1]}));
    const Terms terms{.destination = {2350, 0}, .max_turns = 2, .jumps = true, .chunnels = true};
    const Option route = find_routes(jumping, jumping.game().ships[0], terms).options.at(0);
    EXPECT_EQ(route.trip().load(), 101_kt);
    EXPECT_EQ(after_playing(jumping, route).position, terms.destination);

    const Ship tower =
        on_mission(placed(ship_of_hull(hulls::large_freighter, 200_kt), {0, 250}), Mission::Tow, 2);
    const Ship towed = at_warp(placed(ship_of_hull(hulls::small_freighter, 0_kt, {}, 2), {0, 250}), {0});
    const World towing(with_ships(game_under(Host::Nu), {tower, towed, ends[0], ends[1]}));
    const Option haul =
        find_routes(towing, tower, {.destination = {2050, 0}, .max_turns = 3, .chunnels = true})
            .options.at(0);
    EXPECT_TRUE(haul.trip().last().events.has(Event::Towing));
}

TEST(WormholeRoutes, UseTheCodeOrTheMissionOfEachHost) {
    for (const Host host : {Host::THost, Host::PHost, Host::Nu}) {
        Game game = with_ships(game_under(host), {ship_of_hull(hulls::large_freighter, 100_kt)});
        game.sky.wormholes = {{1, {60, 0}, Position{1500, 0}, true, 10'000},
                              {2, {1500, 70}, Position{1500, 1500}, true, 10'000},
                              {3, {0, 10}}};
        const World world(game);
        const Ship& ship = world.game().ships[0];
        const Answer front =
            find_routes(world, ship, {.destination = {1540, 1500}, .max_turns = 3, .chunnels = true});
        if (host == Host::THost) {
            EXPECT_EQ(front.verdict, Verdict::NoneExists);
            continue;
        }
        const Option& route = front.options.at(0);
        const Ship arrived = after_playing(world, route);
        EXPECT_EQ(std::pair(arrived.position, arrived.fuel), std::pair(Position{1540, 1500}, 1_kt));
        EXPECT_FALSE(route.trip().doubts().empty());
        for (const int turn : {0, 1}) {
            EXPECT_EQ(route.course().steps.at(turn).friendly_code == "WRT", host == Host::PHost);
            EXPECT_EQ(route.course().steps.at(turn).mission.value_or(MissionOrder{}).name == "enter-wormhole",
                      host == Host::Nu);
        }
        EXPECT_EQ(route.course().steps.at(2).mission.has_value(), host == Host::Nu);
    }
}

TEST(RoutesOnTheFuelThere, SayWhatIsMissingAndDoWithout) {
    Game game = game_under(Host::Nu, {{0, 0}, {80, 10}, {320, 0}});
    for (const auto& [index, fuel] : {std::pair(0, 100_kt), {1, 900_kt}}) {
        game.planets[index].owner = 1;
        game.planets[index].surface = Stock{fuel};
    }
    Ship ship = ship_of_hull(hulls::large_freighter, 47_kt);
    ship.cargo.clans = 800_kt;
    const World world(with_ships(game, {ship}));
    Terms terms{.destination = {320, 0}, .max_turns = 5, .refuel = true};
    const Answer front = advise_the_least(world, ship, terms);
    EXPECT_EQ(front.fuel_there, 147_kt);
    for (const Option& route : front.options) {
        EXPECT_EQ(route.missing, std::max(0_kt, route.trip().load() - 147_kt));
    }
    EXPECT_GT(std::ranges::max(front.options, {}, &Option::missing).missing, 0_kt);
    const auto modest = std::ranges::find(front.options, 0_kt, &Option::missing);
    ASSERT_NE(modest, front.options.end());
    EXPECT_GT(modest->trip().taken_on(), 0_kt);
    EXPECT_EQ(after_playing(world, *modest).position, terms.destination);

    // A ship alongside makes up for it, and the routes that spare it stay.
    const World shared(
        with_ships(game, {ship, at_warp(ship_of_hull(hulls::large_freighter, 500_kt, {}, 2), {0})}));
    const std::vector<Option> routes = advise_the_least(shared, ship, terms).options;
    const Option greedy = std::ranges::max(routes, {}, &Option::from_ships);
    EXPECT_EQ(std::pair(greedy.missing, greedy.from_ships()), std::pair(0_kt, greedy.trip().load() - 147_kt));
    EXPECT_NE(std::ranges::find(routes, 0_kt, &Option::from_ships), routes.end());

    // With a poor engine a slower flight does it, beyond the turns that are usually searched.
    ship.design.set_engine(standard_engine(3));
    ship.cargo.clans = 400_kt;
    const Answer slow = advise_the_least(world, ship, {.destination = {-100, 0}});
    EXPECT_GT(slow.options.at(0).missing, 0_kt);
    EXPECT_EQ(slow.options.back().missing, 0_kt);
}

} // namespace
} // namespace warpline::testing
