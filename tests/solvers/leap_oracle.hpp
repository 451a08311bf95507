#pragma once

#include "routing/route.hpp"

#include <map>

namespace warpline::testing {

/// Plays every flight and every jump of a ship through Turn::play. Besides that it knows only that a
/// jump costs 50 kt and goes 339 to 361 ly, and that a well pulls less than 5.
///
/// If the game has ships 2 and 3, the first may open a chunnel to the second in any turn. The ship then does
/// not jump.
class LeapOracle {
public:
    LeapOracle(const World& world, Ship ship, const Terms& terms)
        : world_(world), ship_(std::move(ship)), request_(terms),
          reach_(terms.top_warp.value * terms.top_warp.value + 2) {}

    /// The least cost of a route of exactly these turns.
    std::optional<Kilotons> least_cost(int turns) {
        const Kilotons most = request_.fixed_fuel ? ship_.fuel : ship_.design.tank;
        for (Kilotons load = request_.fixed_fuel ? most : 0_kt; load <= most; load += 1_kt) {
            if (const int left = most_left(ship_.position, load, turns); left >= 0) {
                return request_.fixed_fuel ? load - Kilotons{left} : load;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int pull = 5;

    bool may_arrive(Position at, Kilotons fuel, int turns, int margin) const {
        const double distance = length(request_.destination - at);
        if (request_.chunnels) {
            const std::vector<Ship>& fleet = world_.game().ships;
            const double by_chunnel =
                length(fleet[1].position - at) + length(request_.destination - fleet[2].position);
            return std::min(distance, by_chunnel) <= turns * (reach_ + pull) + margin;
        }
        for (int jumps = 0; jumps <= std::min(turns, fuel.value / 50); ++jumps) {
            const int leeway = (turns - jumps) * reach_ + turns * pull + margin;
            if (distance <= 361 * jumps + leeway && (jumps != 1 || distance >= 339 - leeway)) {
                return true;
            }
        }
        return false;
    }

    int play(Position at, Kilotons fuel, int turns, Warp warp, Offset waypoint, const char* code,
             bool chunnel_opens = false) {
        Ship ship = ship_;
        ship.position = at;
        ship.fuel = fuel;
        ship.orders.warp = warp;
        ship.orders.waypoint = at + waypoint;
        ship.orders.friendly_code = code;
        std::vector ships{ship};
        if (chunnel_opens) {
            ships.insert(ships.end(), world_.game().ships.begin() + 1, world_.game().ships.end());
            ships[1].orders.friendly_code = "003";
        }
        Turn turn(world_, ships);
        turn.play();
        const TurnRecord& record = turn.ships().front().record;
        if (turns > 1) {
            const bool goes_on = record.fuel_left > 0_kt && !record.events.has(Event::RanDry);
            return goes_on ? most_left(record.end, record.fuel_left, turns - 1) : -1;
        }
        const bool has_its_fuel = request_.arrive_empty ? record.fuel_left == 0_kt
                                                        : record.fuel_left >= request_.reserve &&
                                                              record.move.needed <= record.flight.fuel;
        const bool arrives = record.end == request_.destination && has_its_fuel;
        return arrives ? record.fuel_left.value : -1;
    }

    int by_flying(Position at, Kilotons fuel, int turns) {
        int most = -1;
        for (Warp warp{1}; warp <= request_.top_warp; ++warp.value) {
            const int side = warp.value * warp.value + 2;
            for (int dx = -side; dx <= side; ++dx) {
                for (int dy = -side; dy <= side; ++dy) {
                    if (may_arrive(at + Offset{dx, dy}, fuel, turns - 1, 2 * pull)) {
                        most = std::max(most, play(at, fuel, turns, warp, {dx, dy}, "fly"));
                        if (request_.chunnels &&
                            length(world_.game().ships[1].position - (at + Offset{dx, dy})) <= 2 * pull) {
                            most = std::max(most, play(at, fuel, turns, warp, {dx, dy}, "fly", true));
                        }
                    }
                }
            }
        }
        return most;
    }

    int by_jumping(Position at, Kilotons fuel, int turns) {
        const bool jumps_again = turns > 1 && fuel >= 100_kt;
        const int side = jumps_again ? 361 : (turns - 1) * reach_ + turns * pull;
        const Offset middle = jumps_again ? Offset{} : request_.destination - at;
        int most = -1;
        for (int dx = middle.dx - side; dx <= middle.dx + side; ++dx) {
            for (int dy = middle.dy - side; dy <= middle.dy + side; ++dy) {
                const int q = dx * dx + dy * dy;
                if (q >= 339 * 339 && q <= 361 * 361 &&
                    may_arrive(at + Offset{dx, dy}, fuel - 50_kt, turns - 1, pull)) {
                    most = std::max(most, play(at, fuel, turns, {1}, {dx, dy}, "HYP"));
                }
            }
        }
        return most;
    }

    /// Negative if the ship cannot arrive.
    int most_left(Position at, Kilotons fuel, int turns) {
        if (!may_arrive(at, fuel, turns, 0)) {
            return -1;
        }
        const auto [known, is_new] = most_left_.try_emplace({at, fuel, turns}, -1);
        if (is_new) {
            known->second = std::max(by_flying(at, fuel, turns),
                                     request_.jumps && fuel >= 50_kt ? by_jumping(at, fuel, turns) : -1);
        }
        return known->second;
    }

    const World& world_;
    Ship ship_;
    Terms request_;
    int reach_;
    std::map<std::tuple<Position, Kilotons, int>, int> most_left_;
};

} // namespace warpline::testing
