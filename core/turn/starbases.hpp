#pragma once

#include "turn/world.hpp"

namespace warpline {

/// Whether a starbase at this place takes the ship's cargo when it ends a turn there.
bool is_unloaded_at(const World& world, const Ship& ship, Position at);

} // namespace warpline
