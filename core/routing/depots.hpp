#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// An own planet with fuel, other than the route's two ends.
bool is_depot(const Problem& problem, const Planet& planet);

/// False if it is proven that no stops for fuel get the ship there in this many turns.
bool refuelling_may_help(Problem& problem, int most_turns);

} // namespace warpline::routing
