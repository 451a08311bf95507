#pragma once

#include "turn/turn.hpp"

namespace warpline {

/// Completes the records of a played turn with the mine risk, and with the doubts that come from the
/// move's arithmetic and from the ship's surroundings. Solvers skip this until they have an answer.
void assess(Turn& turn);

} // namespace warpline
