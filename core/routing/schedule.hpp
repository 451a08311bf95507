#pragma once

#include "trips/answer.hpp"

namespace warpline::routing {

struct Gate;

/// A place at which a leg ends and the next begins. There a route may take on fuel, by a handover or from a
/// base.
struct Stop {
    Position at;
    Kilotons load; ///< that the ship needs to set out with
    bool is_the_players = false;
};

/// One turn's move, as a search chooses it: a flight or a jump, and perhaps a gate where that ends.
struct Stride {
    Steering steering;
    bool jumps = false;
    const Gate* gate = nullptr;

    bool is_a_flight() const { return !jumps && gate == nullptr; }
};

std::vector<Steering> steering_of(const std::vector<Stride>& strides);

/// Moves that meet some terms, by the ship's model.
struct Schedule {
    std::vector<Stride> strides;
    Kilotons load;
    Kilotons cost;
    std::map<int, Stop> stops; ///< by the turn that begins there

    int turns() const { return static_cast<int>(strides.size()); }
    bool leaps() const { return !std::ranges::all_of(strides, &Stride::is_a_flight); }
};

/// What is known of the schedules of one number of turns, up to some cost.
struct Finding {
    std::optional<Schedule> best;
    std::optional<Kilotons> lower_bound; ///< none if all are ruled out
    Unproven unproven;                   ///< why there may be one that costs less than `best`, or any
    std::optional<ConstantWarp> constant_warp;

    /// Makes this hold for another kind of schedule too. On a tie this one's best stays.
    void merge(Finding other);

    /// The most that a schedule may cost to be an improvement.
    Kilotons to_beat(Kilotons most) const { return best ? std::min(most, best->cost - 1_kt) : most; }
};

} // namespace warpline::routing
