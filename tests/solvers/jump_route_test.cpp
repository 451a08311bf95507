#include "solvers/leap_oracle.hpp"
#include "support/advice.hpp"
#include "support/dice.hpp"
#include "support/routes.hpp"
#include "support/ships.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

Ship jump_ship(Kilotons fuel = 150_kt) {
    return ship_of_hull(hulls::falcon, fuel);
}

int jumps_in(const Option& route) {
    return static_cast<int>(std::ranges::count_if(
        route.trip().turns, [](const TurnRecord& turn) { return turn.events.has(Event::Jumped); }));
}

/// A slow and thirsty ship, with its destination just off the ring or at the limit of two jumps.
void hold_against_brute_force(Host host, unsigned seed, int& routes) {
    Dice dice(seed);
    const int kind = static_cast<int>(seed % 4);
    const int distance = std::array{dice.between(358, 372), dice.between(329, 342), dice.between(716, 726),
                                    dice.between(364, 371)}[kind];
    const Offset way = along_heading(distance, dice.between(0, 359));
    const Position to = Position{} + way;
    std::vector<Position> planets;
    for (const Position near : {Position{}, to, to, Position{way.dx / 2, way.dy / 2}}) {
        planets.push_back(near + dice.offset(7));
    }
    if (dice.one_in(2)) {
        planets.push_back(to);
    }
    Game game = game_under(host, planets);
    game.settings.fuel_per_turn_for_100kt = dice.between(0, 1);
    const World world(game);
    Ship ship = jump_ship(kind == 2 ? dice.mass(103, 110) : dice.mass(55, 70));
    ship.design.set_engine(standard_engine(1));
    ship.design.tank = ship.fuel;
    ship.design.fittings = dice.mass(100, 400);
    const Terms terms{.destination = to,
                      .max_turns = kind == 3 ? 3 : 2,
                      .reserve = dice.mass(0, 2),
                      .fixed_fuel = kind >= 2 || dice.one_in(2),
                      .arrive_empty = kind < 2 && seed % 3 == 1,
                      .top_warp = {kind >= 2 ? 2 : 3},
                      .jumps = true};

    LeapOracle oracle(world, ship, terms);
    std::vector<std::pair<int, Kilotons>> expected;
    for (int turns = 1; turns <= terms.max_turns; ++turns) {
        if (const auto cost = oracle.least_cost(turns);
            cost && (expected.empty() || *cost < expected.back().second)) {
            expected.emplace_back(turns, *cost);
        }
    }
    const Answer front = find_routes(world, ship, terms);
    std::vector<std::pair<int, Kilotons>> found;
    for (const Option& route : front.options) {
        found.emplace_back(route.trip().turn_count(), route.cost);
        EXPECT_TRUE(route.is_optimal());
        EXPECT_EQ(trace_trip(world, route.ship()).last().end, to);
    }
    EXPECT_EQ(found, expected);
    EXPECT_TRUE(expected.empty() ? front.verdict == Verdict::NoneExists : front.faster_is_ruled_out);
    routes += static_cast<int>(found.size());
}

/// The same ship a few light years from an opener, whose mate is as near to the destination.
void hold_chunnel_against_brute_force(Host host, unsigned seed, int& routes) {
    Dice dice(seed);
    const Position opener = Position{} + dice.offset(7);
    const Position to{500, 0};
    const Position mate = to + dice.offset(6);
    std::vector<Position> planets{Position{} + dice.offset(7), to + dice.offset(7)};
    for (const Position place : {opener, mate, to}) {
        if (dice.one_in(2)) {
            planets.push_back(place);
        }
    }
    Ship ship = jump_ship(dice.mass(6, 14));
    ship.design.set_engine(standard_engine(1));
    ship.design.tank = ship.fuel;
    ship.design.fittings = dice.mass(100, 300);
    const auto end = [](int id, Position at) {
        return at_warp(placed(ship_of_hull(hulls::firecloud, 90_kt, {}, id), at), {0});
    };
    const World world(with_ships(game_under(host, planets), {ship, end(2, opener), end(3, mate)}));
    const Terms terms{
        .destination = to, .max_turns = 3, .fixed_fuel = !dice.one_in(4), .top_warp = {2}, .chunnels = true};

    LeapOracle oracle(world, ship, terms);
    const Answer front = find_routes(world, ship, terms);
    std::optional<Kilotons> best;
    for (int turns = 1; turns <= terms.max_turns; ++turns) {
        const std::optional<Kilotons> least = oracle.least_cost(turns);
        const auto route = std::ranges::find(front.options, turns, &Option::turns);
        if (route != front.options.end()) {
            EXPECT_LE(route->lower_bound, least);
            EXPECT_LE(least, route->cost);
            best = route->cost;
            ++routes;
        } else if (least && (!best || least < best)) {
            EXPECT_TRUE(front.unproven.leaps) << turns;
            EXPECT_TRUE(best || !front.faster_is_ruled_out);
        }
    }
}

void for_seeded_games(int usually, void (*check)(Host, unsigned seed, int& routes)) {
    const char* wanted = std::getenv("WARPLINE_ORACLE_GAMES");
    const int games = wanted != nullptr ? std::stoi(wanted) : usually;
    unsigned seed = 0;
    for (const Host host : all_hosts) {
        int routes = 0;
        for (int game = 0; game < games; ++game, ++seed) {
            SCOPED_TRACE(std::string(host_key(host)) + ", seed " + std::to_string(seed));
            check(host, seed, routes);
        }
        EXPECT_GT(routes, 0) << host_key(host);
    }
}

TEST(JumpRoutes, EqualTheOracleForEachHost) {
    for_seeded_games(4, hold_against_brute_force);
}

TEST(ChunnelRoutes, ClaimNoMoreThanTheOracleAllows) {
    for_seeded_games(3, hold_chunnel_against_brute_force);
}

TEST(JumpRoutes, ChainJumpsAndNameEachCode) {
    const World world(game_under(Host::PHost));
    const Ship ship = with_code(jump_ship(), "abc");
    const Answer front = find_routes(world, ship, {.destination = {500, 90}, .max_turns = 3, .jumps = true});
    ASSERT_EQ(front.options.size(), 2);
    EXPECT_TRUE(front.faster_is_ruled_out);
    const Option& twice = front.options[0];
    EXPECT_EQ(std::pair(jumps_in(twice), twice.trip().load()), std::pair(2, 101_kt));
    EXPECT_TRUE(twice.is_optimal());
    // PHost resets the code after each jump.
    EXPECT_EQ(twice.course().steps.at(1).friendly_code, "HYP");
    const Option& once = front.options[1];
    EXPECT_EQ(jumps_in(once), 1);
    EXPECT_EQ(once.course().steps.at(0).friendly_code, "HYP");
    EXPECT_EQ(once.course().steps.at(1).friendly_code, "abc");
    EXPECT_EQ(once.course().steps.at(2).friendly_code, std::nullopt);
}

TEST(JumpRoutes, RefuelBetweenJumpsAndStayInOrbit) {
    Game game = game_under(Host::THost, {{0, 0}, {300, 190}, {640, 290}, {700, 640}});
    for (Planet& planet : game.planets) {
        planet.owner = 1;
        planet.surface = Stock{60_kt};
    }
    const World world(game);
    Ship ship = jump_ship(60_kt);
    ship.design.tank = 60_kt;
    Terms terms{.destination = {700, 640}, .max_turns = 3, .orbit = true, .jumps = true};
    EXPECT_EQ(find_routes(world, ship, terms).verdict, Verdict::NoneExists);
    terms.refuel = true;
    const Option route = find_routes(world, ship, terms).options.at(0);
    EXPECT_EQ(std::tuple(jumps_in(route), route.trip().load(), route.trip().taken_on()),
              std::tuple(3, 51_kt, 100_kt));
    EXPECT_TRUE(route.is_optimal());
}

TEST(JumpRoutes, GoRoundAStar) {
    Game game = game_under(Host::Nu);
    game.sky.stars = {{.id = 1, .centre = {170, 0}, .core = {30}}};
    const Answer front =
        find_routes(World(game), jump_ship(), {.destination = {350, 0}, .max_turns = 2, .jumps = true});
    EXPECT_EQ(front.options.at(0).trip().turn_count(), 2);
    EXPECT_TRUE(front.faster_is_ruled_out);
}

TEST(JumpRoutes, JumpTwiceRatherThanFlyAmongMines) {
    Game game = game_under(Host::Nu);
    game.minefields = {{.id = 1, .owner = 2, .centre = {0, 0}, .radius = {100}},
                       {.id = 2, .owner = 2, .centre = {420, 0}, .radius = {100}}};
    const Answer front = find_routes(World(game), jump_ship(),
                                     {.destination = {420, 0}, .max_turns = 2, .max_risk = 0, .jumps = true});
    ASSERT_EQ(front.options.size(), 1);
    EXPECT_EQ(jumps_in(front.options[0]), 2);
    EXPECT_TRUE(front.faster_is_ruled_out);
}

TEST(JumpRoutes, LeaveAFlightItsProofUnlessTheyMayBeatIt) {
    const World world(game_under(Host::Nu));
    Ship ship = jump_ship();
    const auto costs = [&](bool jumps) {
        std::vector<std::tuple<int, Kilotons, bool>> all;
        for (const Option& route :
             find_routes(world, ship, {.destination = {70, 20}, .max_turns = 3, .jumps = jumps}).options) {
            all.emplace_back(route.trip().turn_count(), route.cost, route.is_optimal());
        }
        return all;
    };
    EXPECT_EQ(costs(true), costs(false));

    // A jump would stop the ship from making torpedoes, which the bounds know nothing of.
    ship = with_code(ship, "mkt");
    ship.design.launchers = ship.design.torpedo_type = ship.design.torpedo_cost = 1;
    ship.cargo = {.tritanium = 30_kt, .duranium = 30_kt, .molybdenum = 30_kt};
    ship.money = 100_kt;
    const auto fastest_to = [&](Position at) {
        return find_routes(world, ship, {.destination = at, .max_turns = 2, .jumps = true}).options.at(0);
    };
    EXPECT_EQ(fastest_to({440, 0}).unproven.phases,
              std::vector<std::string_view>{"what the friendly code does"});
    EXPECT_FALSE(fastest_to({440, 0}).is_optimal());

    // But nothing makes one jump any cheaper.
    EXPECT_EQ(fastest_to({350, 0}).cost, 51_kt);
    EXPECT_TRUE(fastest_to({350, 0}).is_optimal());
}

TEST(JumpRoutes, AreOnlyMentionedUnlessTheyAreAllowed) {
    const World world(game_under(Host::Nu));
    const Answer front = advise_the_least(world, jump_ship(), {.destination = {250, 245}, .max_turns = 5});
    EXPECT_EQ(front.options.at(0).trip().turn_count(), 5);
    ASSERT_TRUE(front.shortcut);
    EXPECT_EQ(std::pair(front.shortcut->trip().turn_count(), front.shortcut->trip().fuel_used()),
              std::pair(1, 50_kt));
    EXPECT_FALSE(advise_the_least(world, jump_ship(), {.destination = {150, 0}, .max_turns = 2}).shortcut);
}

} // namespace
} // namespace warpline::testing
