#pragma once

#include "routing/leg.hpp"

namespace warpline::routing {

/// What a leg has to offer for each number of turns.
struct Front {
    /// For those that were searched. A schedule is looked for only if it is cheaper than the faster ones.
    std::map<int, Finding> by_turns;
    std::map<int, Unproven>
        gaps; ///< why there may be a schedule of these turns, or of some that were skipped from there
    int max_turns = 0;
    std::optional<int> enemies_arrive_in;
};

Front front_of(Leg& leg);

} // namespace warpline::routing
