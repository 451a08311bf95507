#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// No route that ends each turn at a planet takes fewer turns, whatever its fuel. It passes a gate, or else
/// it jumps and passes none. More than any route may take if no chain of planets leads there.
int fewest_turns_in_orbit(const Problem& problem, bool passes_a_gate);

} // namespace warpline::routing
