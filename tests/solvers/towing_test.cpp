#include "base/limits.hpp"
#include "solvers/towing.hpp"
#include "solvers/warp_table.hpp"
#include "support/dice.hpp"
#include "support/ships.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

bool is_in(const std::vector<MassRange>& ranges, Kilotons mass) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](MassRange range) { return range.low <= mass && mass <= range.high; });
}

struct TowCase {
    Game game;
    Ship ship;
};

/// One to four turns, sometimes with a well at the waypoint, a cloak, a ramscoop, a refinery or a second leg.
TowCase random_tow_case(Dice& dice, Host host) {
    const Warp warp{dice.one_in(2) ? 9 : dice.between(3, 9)};
    const Position to = Position{} + dice.offset(warp.value * warp.value * (dice.one_in(2) ? 2 : 7) / 3);
    Ship ship =
        at_warp(ship_weighing(dice.mass(10, 500), 0_kt, to, dice.one_in(2) ? 9 : dice.between(1, 9)), warp);
    ship.design.tank = 250_kt;
    ship.fuel = dice.one_in(2) ? dice.mass(0, 20) : dice.mass(0, 250);
    ship.design.abilities.add_if(dice.one_in(4), Ability::Gravitonic);
    ship.design.abilities.add_if(dice.one_in(8), Ability::Ramscoop);
    ship.design.abilities.add_if(dice.one_in(8), Ability::Refinery);
    ship.cargo = {.tritanium = 30_kt, .supplies = 20_kt};
    ship.orders.mission = dice.one_in(5) ? Mission::Cloak : Mission::Other;
    if (dice.one_in(6)) {
        ship.orders.later_waypoints = {to + dice.offset(20)};
    }
    return {dice.one_in(3) ? game_under(host, {to + dice.offset(3)}) : game_under(host), ship};
}

TEST(TowMasses, EqualBruteForce) {
    Dice dice(21);
    for (int i = 0; i < 120; ++i) {
        const auto [game, ship] = random_tow_case(dice, all_hosts[i % 4]);
        const World world(game);
        const ArrivalSets sets = tow_masses(world, ship);
        for (Kilotons mass; mass.value <= limits::mass; mass += mass < 2500_kt ? 1_kt : mass / 40) {
            const Outcome outcome = delivery(trace_trip(world, towing(ship, mass)));
            ASSERT_EQ(is_in(sets.fuelled, mass), outcome == Outcome::Arrives)
                << "case " << i << " towing " << mass.value;
            ASSERT_EQ(is_in(sets.empty, mass), outcome == Outcome::ArrivesEmpty)
                << "case " << i << " towing " << mass.value;
        }
    }
}

TEST(FuelLoads, EqualBruteForce) {
    Dice dice(22);
    for (int i = 0; i < 200; ++i) {
        const auto [game, ship] = random_tow_case(dice, all_hosts[i % 4]);
        const World world(game);
        const Kilotons lightest = dice.one_in(2) ? 0_kt : dice.mass(0, 900);
        const MassRange towed{lightest, lightest + (dice.one_in(2) ? 0_kt : dice.mass(0, 40))};
        const ArrivalSets sets = fuel_loads(world, ship, towed);
        for (Kilotons fuel; fuel <= ship.design.tank; fuel += 1_kt) {
            Flags<Outcome> seen;
            for (Kilotons mass = towed.low; mass <= towed.high; mass += 1_kt) {
                seen.add(delivery(trace_trip(world, towing(with_fuel(ship, fuel), mass))));
            }
            ASSERT_EQ(is_in(sets.fuelled, fuel), seen == Flags{Outcome::Arrives})
                << "case " << i << " load " << fuel.value;
            ASSERT_EQ(is_in(sets.empty, fuel), seen == Flags{Outcome::ArrivesEmpty})
                << "case " << i << " load " << fuel.value;
            ASSERT_EQ(is_in(sets.either, fuel), !seen.has(Outcome::StopsShort))
                << "case " << i << " load " << fuel.value;
        }
    }
}

TEST(FuelLoads, AreSolvedForVeryLongTrips) {
    const World world(game_under(Host::THost));
    const Ship ship = at_warp(ship_weighing(1500_kt, 0_kt, {1000, 0}), {1});
    const Kilotons least = fuel_loads(world, ship, MassRange{100_kt, 900_kt}).fuelled.at(0).low;
    EXPECT_EQ(trace_trip(world, towing(with_fuel(ship, least), 900_kt)).last().fuel_left, 1_kt);
}

TEST(TowMasses, CanBeWithoutLimit) {
    const World world(game_under(Host::THost));
    EXPECT_EQ(tow_masses(world, ship_weighing(300_kt, 200_kt, {1, 0})).either.back().high.value,
              limits::mass);
}

TEST(WarpTable, MarksTheCheapestAndTheFastestThatArrive) {
    const World world(game_under(Host::THost));
    const WarpTable table = warp_table(world, ship_weighing(360_kt, 100_kt, {150, 0}, 6));
    EXPECT_EQ(table.fastest, Warp{6});
    EXPECT_EQ(table.cheapest, Warp{1});
    EXPECT_EQ(table.options[6].outcome, Outcome::StopsShort);
    EXPECT_EQ(table.options[0].range, std::nullopt);
    EXPECT_EQ(warp_table(world, ship_weighing(370_kt, 3_kt, {150, 0})).options[8].range, LightYears{8});
    EXPECT_EQ(
        warp_table(world, ship_weighing(260_kt, 0_kt, {150, 0}, 6), Fuelling::LeastAdded).options[6].load,
        123_kt);
}

} // namespace
} // namespace warpline::testing
