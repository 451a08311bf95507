#include "enemies.hpp"
#include "solvers/reach.hpp"
#include "support/dice.hpp"
#include "support/routes.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

std::map<int, Kilotons> costs_by_turns(const Answer& front) {
    std::map<int, Kilotons> costs;
    for (const Option& route : front.options) {
        costs[route.trip().turn_count()] = route.cost;
    }
    return costs;
}

/// The least that two turns burn if the first ends out of the enemy's reach, and the second is aimed at `to`.
std::optional<Kilotons> burn_by_any_safe_cell(const World& world, const Ship& ship, Position to) {
    const Reach enemy = worst_case_reach(world, world.game().contacts.front());
    const Reach first = reach(world, ship);
    std::optional<Kilotons> least;
    for (const ReachCell& cell : first.cells()) {
        if (length(to - cell.at) > 164 || enemy.find(cell.at) != nullptr) {
            continue;
        }
        for (const Warp warp : {Warp{8}, Warp{9}}) {
            const TurnRecord last = flown(world, ship, {{cell.warp, cell.waypoint}, {warp, to}}).last();
            if (last.end == to) {
                least = std::min(least.value_or(ship.fuel), ship.fuel - last.fuel_left);
            }
        }
    }
    return least;
}

class SafeRoutesUnder : public ::testing::TestWithParam<Host> {};

TEST_P(SafeRoutesUnder, EndBeforeAnEnemyCanBeAtTheDestination) {
    const Ship ship = ship_of_hull(hulls::large_freighter, 0_kt);
    Terms terms{.destination = {100, 20}, .max_turns = 5};
    const std::map<int, Kilotons> all =
        costs_by_turns(find_routes(World(game_under(GetParam())), ship, terms));
    ASSERT_EQ(all.begin()->first, 2);
    terms.safe = true;
    for (int enemy_turns = 1; enemy_turns <= 5; ++enemy_turns) {
        SCOPED_TRACE(enemy_turns);
        Game game = game_with_hulls(GetParam());
        add_enemy(game, hulls::loki, terms.destination + Offset{0, 81 * enemy_turns - 40});
        const Answer front = find_routes(World(game), ship, terms);
        EXPECT_EQ(costs_by_turns(front), std::map(all.begin(), all.lower_bound(enemy_turns)));
        EXPECT_EQ(front.enemies_arrive_in, enemy_turns);
        EXPECT_EQ(front.verdict == Verdict::NoneExists, enemy_turns <= 2);
        EXPECT_EQ(front.obstacle && front.obstacle->kind == Obstacle::Kind::Enemies, enemy_turns <= 2);
    }
}

TEST_P(SafeRoutesUnder, GoRoundAnEnemyAsCheaplyAsByAnySafeCell) {
    Dice dice(111 + static_cast<unsigned>(GetParam()));
    const Ship ship = ship_of_hull(hulls::meteor, 280_kt);
    const Terms terms{.destination = {300, 0}, .max_turns = 2, .fixed_fuel = true, .safe = true};
    std::set<bool> answers;
    for (int aside = 0; aside < 60; aside += 15) {
        SCOPED_TRACE(aside);
        Game game = game_with_hulls(GetParam());
        add_enemy(game, hulls::loki, {dice.between(125, 135), aside + dice.between(0, 5)});
        const World world(game);
        const std::optional<Kilotons> least = burn_by_any_safe_cell(world, ship, terms.destination);
        const Answer front = find_routes(world, ship, terms);
        answers.insert(least.has_value());
        if (!least) {
            EXPECT_EQ(front.verdict, Verdict::NoneExists);
            EXPECT_EQ(front.obstacle.value().kind, Obstacle::Kind::Enemies);
            continue;
        }
        ASSERT_EQ(front.options.size(), 1U);
        const Option& route = front.options.front();
        EXPECT_TRUE(route.is_optimal());
        EXPECT_LE(route.cost, *least);
        EXPECT_EQ(worst_case_reach(world, game.contacts[0]).find(route.trip().turns[0].end), nullptr);
    }
    EXPECT_EQ(answers.size(), 2U);
}

INSTANTIATE_TEST_SUITE_P(Solvers, SafeRoutesUnder, ::testing::ValuesIn(all_hosts),
                         [](const auto& each) { return "host" + std::to_string(each.index); });

TEST(SafeRoutes, KeepClearInEveryTurnOfALongWayRound) {
    Game game = game_with_hulls(Host::THost);
    const Position enemy = add_enemy(game, hulls::loki, {170, 20}).position;
    const Answer front = find_routes(World(game), ship_of_hull(hulls::meteor, 0_kt),
                                     {.destination = {540, 0}, .safe = true, .fastest_only = true});
    ASSERT_EQ(front.options.size(), 1U);
    int range = 0;
    for (const TurnRecord& turn : front.options[0].trip().turns) {
        EXPECT_GT(length(turn.end - enemy), range += 81);
    }
}

TEST(SafeRoutes, RefuelAsCheaplyAsOthersWhileThereIsTime) {
    Game game = game_with_hulls(Host::THost, {{150, 0}});
    game.planets[0].owner = game.player;
    game.planets[0].surface = Stock{900_kt};
    add_enemy(game, hulls::loki, {300, 81 * 6 - 40});
    const World world(game);
    Ship ship = ship_weighing(900_kt, 0_kt, {});
    ship.design.tank = 180_kt;
    Terms terms{.destination = {300, 0}, .max_turns = 7, .refuel = true};
    const std::map<int, Kilotons> all = costs_by_turns(find_routes(world, ship, terms));
    ASSERT_TRUE(all.contains(5) && all.contains(6));
    terms.safe = true;
    EXPECT_EQ(costs_by_turns(find_routes(world, ship, terms)), std::map(all.begin(), all.find(6)));
}

TEST(SafeRoutes, DoNotBlameAnEnemyForALackOfFuel) {
    Game game = game_with_hulls(Host::THost);
    add_enemy(game, hulls::loki, {300, 0});
    const Answer front =
        find_routes(World(game), ship_weighing(5'000_kt, 2_kt, {}, 1),
                    {.destination = {300, 0}, .max_turns = 5, .fixed_fuel = true, .safe = true});
    EXPECT_EQ(front.verdict, Verdict::NoneExists);
    EXPECT_EQ(front.obstacle, std::nullopt);
}

} // namespace
} // namespace warpline::testing
