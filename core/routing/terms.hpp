#pragma once

#include "base/limits.hpp"
#include "solvers/perils.hpp"
#include "trips/trip.hpp"
#include "turn/open_points.hpp"

#include <chrono>
#include <functional>
#include <map>

namespace warpline {

/// What a ship's orders have to achieve, and keep to on the way. The searches, the replay of a route and the
/// plans for several ships all go by these.
struct Terms {
    static constexpr int usual_more_turns = 8;
    /// For so many numbers of turns plain routes are looked for. A slower one is recommended only if each
    /// turn has saved much, which soon comes to an end.
    static constexpr int most_plain_twins = 4;

    Position destination;
    std::optional<int> max_turns; ///< by default a few more than the fastest answer takes
    Kilotons reserve{1};          ///< to be left on arrival
    /// Set out with the fuel aboard and burn the least, instead of loading the least. Several ships keep
    /// their duties too, and tow only where nothing else is as fast.
    bool fixed_fuel = false;
    bool arrive_empty = false;      ///< end with an empty tank, by the shortage rule if that helps
    std::optional<double> max_risk; ///< of a mine hit on the whole route, 0 to 1
    /// Holds the fields as they are now to that limit, and not as sweeping and decay should leave them.
    bool shuns_cleared_mines = false;
    bool sure_moves = false;      ///< that end at the same place whatever the game's files leave open
    bool orbit = false;           ///< end every turn at a planet
    bool refuel = false;          ///< may load at own planets on the way
    bool through_hazards = false; ///< storms and radiation that do not kill
    bool safe = false;            ///< end no turn where a visible enemy could be by then
    Warp top_warp{9};
    bool fastest_only = false; ///< stop at the first route that is found
    bool jumps = false;        ///< hyperjumps may be used
    bool chunnels = false;     ///< so may one chunnel, and wormholes whose exit is known
    /// Where less is to be had than the tank holds. With fixed fuel, a ship that cannot do with what it has
    /// loads as little more as it takes, up to this.
    std::optional<Kilotons> most_load;
    std::optional<Kilotons> start_fuel; ///< as the fixed fuel, in place of what the ship has
    std::vector<Position> stops;   ///< at each of which a turn ends, in this order, before the destination
    std::optional<int> more_turns; ///< to search after the fastest answer, even with `max_turns`
    int horizon = limits::route_turns; ///< without `max_turns`, where a search that has found nothing ends
    bool plain_too = false;    ///< beside the cheapest orders, list plainer ones that cost little more
    bool keeps_way_on = false; ///< each of several ships arrives with its way on, as far as there is fuel
    std::map<int, double> risk_by_ship; ///< for several ships, in place of `max_risk`

    /// The most turns that are of interest, once an answer of so many is known.
    int last_turn_after(int fastest, int usually_more = usual_more_turns) const {
        const int last = fastest + more_turns.value_or(usually_more);
        return max_turns && (!more_turns || *max_turns < last) ? *max_turns : last;
    }

    /// One light year at 1% comes to a hair more than 0.01 in doubles, and sums round by their order.
    bool is_too_risky(double risk) const { return risk > max_risk.value_or(1) + 1e-12; }

    bool is_too_risky(const Trip& trip) const {
        return is_too_risky(shuns_cleared_mines ? trip.uncleared_risk() : trip.mine_risk());
    }

    Perils::Avoids avoids() const { return through_hazards ? Perils::Avoids::Death : Perils::Avoids::Harm; }

    /// Whether a ship may end that turn there, whatever its fuel. Turns count from 0.
    bool allows_place(const Perils& perils, const Landing& landing, int turn, bool is_last) const {
        if ((!perils.empty() && perils.bars(landing, turn + 1)) ||
            (sure_moves && !is_sure(perils.world(), landing))) {
            return false;
        }
        if (is_last) {
            return landing.at == destination;
        }
        return !perils.bars_a_stop_at(landing.at) &&
               (!orbit || perils.space().planet_at(landing.at) != nullptr);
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

/// The highest burn that a player would pay for plainer orders. Exact cells and changes of warp have to save
/// both 10 kt and a tenth.
inline Kilotons most_for_plain_orders(Kilotons cheapest) {
    constexpr Kilotons worth_the_bother{10};
    constexpr int parts = 10;
    return std::max(cheapest + worth_the_bother - 1_kt, (parts * cheapest - 1_kt) / (parts - 1));
}

/// The callbacks run on the searching thread.
struct SearchControl {
    /// Moves that may be tried. Unlike a time limit it gives the same answer on every machine. Routes of one
    /// or two turns and the straight-line schedules are searched to the end whatever it is.
    std::int64_t node_budget = 5'000'000;
    std::optional<std::chrono::duration<double>> time_limit;
    std::function<bool()> cancelled;
    std::function<void(double)> progress; ///< 0 to 1
    bool is_brief = false; ///< for a first look, which keeps to its budget whatever is promised
};

} // namespace warpline
