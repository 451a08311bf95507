#pragma once

#include "solvers/perils.hpp"

#include <chrono>
#include <functional>

namespace warpline {

/// What a ship's orders have to achieve, and keep to on the way. The searches, the replay of a route and the
/// plans for several ships all go by these.
struct Terms {
    Position destination;
    std::optional<int> max_turns; ///< by default a few more than the fastest answer takes
    Kilotons reserve{1};          ///< to be left on arrival
    bool fixed_fuel = false;   ///< fly with the fuel aboard and burn the least, instead of loading the least
    bool arrive_empty = false; ///< end with an empty tank, by the shortage rule if that helps
    std::optional<double> max_risk; ///< of a mine hit on the whole route, 0 to 1
    bool orbit = false;             ///< end every turn at a planet
    bool refuel = false;            ///< may load at own planets on the way
    bool through_hazards = false;   ///< storms and radiation that do not kill
    bool safe = false;              ///< end no turn where a visible enemy could be by then
    Warp top_warp{9};
    bool fastest_only = false;         ///< stop at the first route that is found
    bool jumps = false;                ///< hyperjumps may be used
    bool chunnels = false;             ///< so may one chunnel, and wormholes whose exit is known
    std::optional<Kilotons> most_load; ///< where less is to be had than the tank holds; not for fixed fuel

    /// One light year at 1% comes to a hair more than 0.01 in doubles, and sums round by their order.
    bool is_too_risky(double risk) const { return risk > max_risk.value_or(1) + 1e-12; }

    Perils::Avoids avoids() const { return through_hazards ? Perils::Avoids::Death : Perils::Avoids::Harm; }

    /// Whether a ship may end that turn there, whatever its fuel. Turns count from 0.
    bool allows_place(const Perils& perils, const Landing& landing, int turn, bool is_last) const {
        if (!perils.empty() && perils.bars(landing, turn + 1)) {
            return false;
        }
        if (is_last) {
            return landing.at == destination;
        }
        return !perils.unloads_at(landing.at) && (!orbit || perils.space().planet_at(landing.at) != nullptr);
    }

    /// Whether a ship that flies by itself may end a turn with that fuel.
    bool allows_fuel(const Landing& landing, bool is_last) const {
        if (!is_last) {
            return !landing.events.has(Event::RanDry) && landing.fuel > 0_kt;
        }
        const bool is_paid = landing.passage.move.needed <= landing.passage.flight.fuel;
        return arrive_empty ? landing.fuel == 0_kt : is_paid && landing.fuel >= reserve;
    }
};

/// The callbacks run on the searching thread.
struct SearchControl {
    /// Moves that may be tried. Unlike a time limit it gives the same answer on every machine. Routes of one
    /// or two turns and the straight-line schedules are searched to the end whatever it is.
    std::int64_t node_budget = 5'000'000;
    std::optional<std::chrono::duration<double>> time_limit;
    std::function<bool()> cancelled;
    std::function<void(double)> progress; ///< 0 to 1
};

} // namespace warpline
