#pragma once

#include "groups/groups.hpp"
#include "support/dice.hpp"
#include "support/ships.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <map>
#include <set>

namespace warpline::testing {

// Plans for several ships by trying every order, load and tow through Turn::play.

inline constexpr int no_plan = 1'000'000;

/// The fuel that the first ship uses in one turn to `goal`, towing the second if there is one. It must pay
/// its way and keep 1 kt.
inline int burn_by(const World& world, std::vector<Ship> ships, Steering order, Position goal) {
    const int flier = ships.front().id;
    ships.front().orders.warp = order.warp;
    ships.front().orders.waypoint = order.waypoint;
    if (ships.size() == 2) {
        ships.front().orders.set_mission(Mission::Tow, ships.back().id);
        ships.back().orders.warp = {0};
    }
    std::sort(ships.begin(), ships.end(), [](const Ship& a, const Ship& b) { return a.id < b.id; });
    Turn turn(world, ships);
    turn.play();
    const TurnRecord& record = turn.find(flier)->record;
    const bool all_arrive = std::all_of(turn.ships().begin(), turn.ships().end(),
                                        [&](const ShipTurn& each) { return each.record.end == goal; });
    return all_arrive && record.fuel_left > 0_kt && record.move.needed <= record.flight.fuel
               ? record.fuel_used().value
               : no_plan;
}

/// Every way of one ship to one place in a turn.
class Hops {
public:
    Hops(const World& world, Ship ship, Position goal) : world_(world), ship_(std::move(ship)), goal_(goal) {
        constexpr int widest = 11;
        // Orders at one warp that cost a huge ship the same cost every ship the same.
        const Ship giant = with_fuel(ship_, 900'000_kt);
        std::set<std::pair<Warp, int>> prices;
        for (Warp warp{1}; warp.value <= limits::warp; ++warp.value) {
            for (int dy = -widest; dy <= widest; ++dy) {
                for (int dx = -widest; dx <= widest; ++dx) {
                    if (const Steering order{warp, ship_.position + Offset{dx, dy}};
                        burn_by(world, {with_free_flight(ship_)}, order, goal) < no_plan &&
                        prices.emplace(warp, burn_by(world, {giant}, order, goal)).second) {
                        orders_.push_back(order);
                    }
                }
            }
        }
    }

    int least_burn(int load, const std::optional<Ship>& towed = {}) const {
        std::vector ships{with_fuel(ship_, {load})};
        if (towed) {
            ships.push_back(*towed);
        }
        int least = no_plan;
        for (const Steering order : load <= ship_.design.tank.value ? orders_ : std::vector<Steering>()) {
            least = std::min(least, burn_by(world_, ships, order, goal_));
        }
        return least;
    }

private:
    const World& world_;
    Ship ship_;
    Position goal_;
    std::vector<Steering> orders_;
};

/// Two ships at one place, which share `fuel` in any way.
class LastTurn {
public:
    LastTurn(const World& world, const Ship& first, const Ship& second, Position goal)
        : ships_{first, second}, hops_{Hops(world, first, goal), Hops(world, second, goal)} {}

    /// `tower` is 0 or 1, or none.
    int least_burn(int fuel, std::optional<int> tower) {
        const auto [known, is_new] = known_.try_emplace({fuel, tower}, no_plan);
        for (int load = 1; is_new && load < fuel; ++load) {
            if (!tower) {
                known->second =
                    std::min(known->second, hops_[0].least_burn(load) + hops_[1].least_burn(fuel - load));
            } else if (const Ship& towed = ships_.at(1 - *tower); fuel - load <= towed.design.tank.value) {
                known->second = std::min(known->second,
                                         hops_.at(*tower).least_burn(load, with_fuel(towed, {fuel - load})));
            }
        }
        return known->second;
    }

    int least_burn(int fuel) {
        return std::min({least_burn(fuel, {}), least_burn(fuel, 0), least_burn(fuel, 1)});
    }

private:
    std::array<Ship, 2> ships_;
    std::array<Hops, 2> hops_;
    std::map<std::pair<int, std::optional<int>>, int> known_;
};

/// Heavy, so that a few light years cost some kilotons.
inline Ship heavy_ship(Dice& dice, int id, Position at, Kilotons fuel) {
    Ship ship = placed(ship_weighing(dice.mass(150, 900) + fuel, fuel, {}, dice.between(1, 9)), at);
    ship.id = id;
    ship.design.tank = dice.mass(14, 30);
    if (dice.one_in(4)) {
        ship.design.abilities.remove(Ability::Tow);
        ship.design.engines = 1;
    }
    return ship;
}

/// Each place's fuel adds up in each turn, no tank overflows, and all arrive in the last turn.
inline void expect_sound(const World& world, const Option& plan, Kilotons reserve = 1_kt) {
    Turn fleet(world, world.game().ships);
    for (const auto& [id, ship] : plan.proposal.ships) {
        fleet.find(id)->ship = ship;
    }
    std::map<int, Trip> trips;
    for (int turn = 0; turn < plan.turns(); ++turn) {
        fleet.play();
        for (const ShipTurn& each : fleet.ships()) {
            trips[each.ship.id].turns.push_back(each.record);
        }
    }
    std::map<std::pair<int, Position>, Kilotons> gains;
    Kilotons used;
    for (const auto& [i, trip] : trips) {
        const Ship& ship = *find_id(world.game().ships, i);
        const bool takes_part = plan.trips.contains(i);
        Kilotons before = ship.fuel;
        for (int turn = 0; turn < plan.turns(); ++turn) {
            const TurnRecord& record = trip.turns[turn];
            gains[{turn, record.start}] += record.start_fuel - std::exchange(before, record.fuel_left);
            EXPECT_LE(record.start_fuel, ship.design.tank);
            EXPECT_TRUE(record.failures.empty());
            if (takes_part && ship.id != plan.helper && ship.position != plan.course().destination) {
                EXPECT_EQ(record.end == plan.course().destination, turn + 1 == plan.turns());
            }
        }
        EXPECT_TRUE(!takes_part || before >= reserve);
        used += takes_part ? trip.fuel_used() : 0_kt;
    }
    std::map<Position, Kilotons> taken;
    for (const auto& [when, gain] : gains) {
        const Planet* planet = world.space().planet_at(when.second);
        taken[when.second] += gain;
        const std::optional<Stock> stock =
            planet != nullptr && planet->owner == world.game().player ? planet->surface : std::nullopt;
        EXPECT_TRUE(stock ? taken[when.second] <= stock->fuel : gain == 0_kt)
            << gain.value << " kt in turn " << when.first;
    }
    EXPECT_EQ(used, plan.cost);
    EXPECT_LE(plan.lower_bound, plan.cost);
}

} // namespace warpline::testing
