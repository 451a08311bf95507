#pragma once

#include "routing/leaps/leap_guide.hpp"

// The searches for a route with at least one leap. Both stop unfinished when the effort reaches `limit`.
namespace warpline::routing {

struct LeapResult {
    std::optional<std::vector<Stride>> strides;
    bool finished = false;
};

enum class Breadth {
    Straight,
    FansOut, ///< to get round what is in the way
};

/// Heads for the guide's aims, and keeps the most promising ships of each turn.
LeapResult find_leaps(LeapModel& model, LeapBound& bound, LeapGuide& guide, const Attempt& attempt,
                      Breadth breadth, std::int64_t limit);

/// Tries every hop and every cell of the ring that the bounds admit, but no gate, so that finding nothing is
/// a proof. It does not finish for a request that has other moves.
LeapResult exhaust_jumps(LeapModel& model, LeapBound& bound, const Attempt& attempt, std::int64_t limit);

} // namespace warpline::routing
