#pragma once

#include "turn/world.hpp"

namespace warpline {

/// Whether the field is a web that drains the player's ships anywhere.
bool is_a_draining_web(const World& world, const Field& field);

/// Whether it drains a ship that starts its move there.
bool drains_at(const World& world, const Field& field, Position at);

} // namespace warpline
