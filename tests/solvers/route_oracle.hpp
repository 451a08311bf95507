#pragma once

#include "routing/route.hpp"
#include "trips/what_if.hpp"
#include "turn/passage.hpp"

#include <map>
#include <set>

namespace warpline::testing {

/// Tries every warp and every waypoint in a wide square on every turn. For slow ships with small tanks.
class RouteOracle {
public:
    RouteOracle(const World& world, const Ship& ship, const RouteRequest& request)
        : world_(world), ship_(ship), request_(request) {}

    /// The least cost of a route of exactly these turns.
    std::optional<Kilotons> least_cost(int turns) {
        if (request_.fixed_fuel) {
            const int left = most_left(ship_.position, ship_.fuel, turns);
            return left < 0 ? std::nullopt : std::optional(ship_.fuel - Kilotons{left});
        }
        for (Kilotons load; load <= ship_.design.tank; load += 1_kt) {
            if (most_left(ship_.position, load, turns) >= 0) {
                return load;
            }
        }
        return std::nullopt;
    }

private:
    struct Option {
        Offset step;
        Warp warp; ///< 1, or 2 for any that wells act on
        Kilotons left;
        bool paid = false;
        bool dry = false;
        auto operator<=>(const Option&) const = default;
    };

    const std::vector<Option>& options(Kilotons fuel) {
        const auto [known, is_new] = options_.try_emplace(fuel);
        const Departure ship = is_new ? prepare_departure(world_, with_fuel(ship_, fuel)) : Departure{};
        const bool as_ordered =
            ship.towed == ship_.orders.tow_mass && ship.cloaked == (ship_.orders.mission == Mission::Cloak);
        std::set<Option> distinct;
        for (Warp warp{1}; is_new && as_ordered && warp <= request_.top_warp; ++warp.value) {
            const int radius = 4 * warp.value * warp.value;
            for (int dx = -radius; dx <= radius; ++dx) {
                for (int dy = -radius; dy <= radius; ++dy) {
                    const Passage passage = travel(world_, ship, warp, {dx, dy});
                    distinct.insert({passage.move.step, std::min(warp, Warp{2}),
                                     fuel_after(world_, ship, passage), passage.move.needed <= ship.fuel,
                                     passage.move.fuel_left == 0_kt});
                }
            }
        }
        known->second.insert(known->second.end(), distinct.begin(), distinct.end());
        return known->second;
    }

    /// Negative if the destination cannot be reached as requested.
    int most_left(Position at, Kilotons fuel, int turns) {
        const int farthest_turn =
            request_.top_warp.value * request_.top_warp.value + 2 + (world_.game().planets.empty() ? 0 : 9);
        if (length(world_.space().way(at, request_.destination)) > turns * farthest_turn) {
            return -1;
        }
        const auto [known, is_new] = most_left_.try_emplace({at, fuel, turns}, -1);
        for (const Option& option : is_new ? std::span(options(fuel)) : std::span<const Option>()) {
            const Position end =
                end_of(world_, at, {.flight = {.warp = option.warp}, .move = {.step = option.step}});
            const bool dry = option.dry || option.left == 0_kt;
            if (turns > 1 && !dry && (!request_.orbit || world_.space().planet_at(end) != nullptr)) {
                known->second = std::max(known->second, most_left(end, option.left, turns - 1));
            }
            const bool enough =
                option.paid && option.left >= request_.reserve && (!option.dry || option.left == 0_kt);
            if (turns == 1 && end == request_.destination &&
                (request_.arrive_empty ? option.left == 0_kt : enough)) {
                known->second = std::max(known->second, option.left.value);
            }
        }
        return known->second;
    }

    const World& world_;
    Ship ship_;
    RouteRequest request_;
    std::map<Kilotons, std::vector<Option>> options_;
    std::map<std::tuple<Position, Kilotons, int>, int> most_left_;
};

} // namespace warpline::testing
