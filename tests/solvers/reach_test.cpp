#include "routing/reach_survey.hpp"
#include "solvers/stepper.hpp"
#include "support/dice.hpp"
#include "support/ships.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

using FuelByCell = std::map<Position, Kilotons>;

FuelByCell cells_of(const Reach& reach) {
    FuelByCell cells;
    for (const ReachCell& cell : reach.cells()) {
        cells[cell.at] = cell.fuel_left;
    }
    return cells;
}

FuelByCell try_every_waypoint(const World& world, const Ship& ship, int lowest_warp, int radius) {
    Stepper stepper(world, Party(world, ship));
    std::unordered_map<std::int64_t, Kilotons> most;
    for (Warp warp{lowest_warp}; warp <= ship.orders.warp; ++warp.value) {
        const Stepper::Ready& ready = stepper.ready(Stepper::State::First, ship.position, ship.fuel, warp);
        for (int dx = -radius; dx <= radius; ++dx) {
            for (int dy = -radius; dy <= radius; ++dy) {
                const Landing landing = stepper.step(ready, ship.position, warp, {dx, dy}).landing;
                const Position end = landing.at;
                Kilotons& known = most[(end.x + 1000) * 2000 + end.y + 1000];
                known = std::max(known, landing.fuel);
            }
        }
    }
    FuelByCell cells;
    for (const auto& [key, fuel] : most) {
        cells[{static_cast<int>(key / 2000 - 1000), static_cast<int>(key % 2000 - 1000)}] = fuel;
    }
    return cells;
}

TEST(Reach, EqualsTryingEveryWaypoint) {
    Dice dice(31);
    for (int i = 0; i < 16; ++i) {
        const World world(
            game_under(all_hosts[i % 4], {Position{} + dice.offset(12), Position{} + dice.offset(12)}));
        const Warp warp{dice.between(2, 4)};
        const Ship ship =
            at_warp(ship_weighing(dice.mass(100, 900), dice.mass(0, 25), {}, dice.between(1, 9)), warp);
        const bool any_warp = i % 8 < 4;
        Ship limited = ship;
        limited.damage = 100 - 10 * warp.value;
        const Reach found = reach(world, limited, {.warp = any_warp ? std::nullopt : std::optional(warp)});
        ASSERT_EQ(cells_of(found), try_every_waypoint(world, ship, any_warp ? 1 : warp.value, 200))
            << "case " << i;
        for (const ReachCell& cell : found.cells()) {
            const TurnRecord turn = flown(world, ship, {{cell.warp, cell.waypoint}}).last();
            ASSERT_EQ(std::pair(turn.end, turn.fuel_left), std::pair(cell.at, cell.fuel_left));
        }
    }
}

TEST(Reach, HasEveryCellOnTheRimAtWarp9) {
    for (const Host host : {Host::THost, Host::PHost, Host::Nu}) {
        const World world(game_under(host));
        const Ship ship = ship_weighing(500_kt, 200_kt, {});
        FuelByCell found = cells_of(reach(world, ship, {.warp = Warp{9}}));
        EXPECT_TRUE(found == try_every_waypoint(world, ship, 9, 700)) << host_key(host);
    }
}

TEST(Reach, DropPointsLeaveTheRobberEmptyWhateverTheVictimWeighs) {
    const World world(game_under(Host::THost));
    const Ship robber = gravitonic(ship_weighing(120_kt, 10_kt, {}));
    const Reach points = reach(world, robber, {.warp = Warp{9}, .victims = MassRange{900_kt, 1500_kt}});
    EXPECT_NE(points.find({30, 0}), nullptr);
    EXPECT_EQ(points.find({15, 0}), nullptr) << "the lightest victim leaves fuel";
    EXPECT_EQ(points.find({60, 0}), nullptr) << "the heaviest stops short";
    for (std::size_t i = 0; i < points.cells().size(); i += 37) {
        const ReachCell& cell = points.cells()[i];
        for (Kilotons victim = 900_kt; victim <= 1500_kt; victim += 50_kt) {
            const TurnRecord turn = flown(world, towing(robber, victim), {{cell.warp, cell.waypoint}}).last();
            ASSERT_EQ(std::pair(turn.end, turn.fuel_left), std::pair(cell.at, 0_kt));
        }
    }
}

TEST(Reach, ListsPlanetsWithThePointToClick) {
    const World world(game_under(Host::THost, {{78, 32}, {86, 0}, {160, 0}, {400, 0}}));
    const Ship ship = ship_weighing(300_kt, 100_kt, {});
    const Targets planets = survey_reach(world, ship, {.turns = 2}).planets;
    ASSERT_EQ(planets.found.size(), 3U);
    EXPECT_EQ(std::tuple(planets.found[0].turns, planets.found[1].turns, planets.found[2].turns),
              std::tuple(1, 2, 2));
    EXPECT_EQ(flown(world, ship, {planets.found[0].first_order.value_or(Steering{})}).last().end,
              (Position{78, 32}));
}

TEST(Reach, GivesTheChangeOfCodeWithAPlanetThatIsFlownTo) {
    const World world(game_under(Host::Nu, {{120, 0}, {350, 0}}));
    const Ship probe = with_code(ship_of_hull(hulls::falcon, 100_kt), "HYP");
    const std::vector<Target> planets = survey_reach(world, probe, {.turns = 2}).planets.found;
    ASSERT_EQ(planets.size(), 2U);
    EXPECT_EQ(std::pair(planets[0].id, planets[0].friendly_code), std::pair(2, std::optional<std::string>()));
    EXPECT_EQ(std::pair(planets[1].id, planets[1].friendly_code),
              std::pair(1, std::optional<std::string>("fly")));
}

TEST(Reach, OfAForeignShipAssumesTheWorstThatItsHullAllows) {
    Game game = game_under(Host::THost);
    game.ship_list = standard_ship_list();
    const World world(game);
    const auto reaches = [&](std::optional<int> hull, Position at) {
        return worst_case_reach(world, {.id = 9, .hull_id = hull}).find(at) != nullptr;
    };
    EXPECT_TRUE(reaches(hulls::large_freighter, {81, 0}));
    EXPECT_FALSE(reaches(hulls::large_freighter, {82, 0}));
    EXPECT_TRUE(reaches(hulls::meteor, {162, 0}));
    EXPECT_TRUE(reaches(hulls::falcon, {0, 345}));
    EXPECT_TRUE(reaches(std::nullopt, {162, 0}));
}

} // namespace
} // namespace warpline::testing
