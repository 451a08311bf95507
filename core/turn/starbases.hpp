#pragma once

#include "turn/world.hpp"

namespace warpline {

/// Whether a starbase at this place takes the ship's cargo when it ends a turn there.
bool is_unloaded_at(const World& world, const Ship& ship, Position at);

/// Whether a base there fills the tank of a ship that ends its move at it, as far as its planet has the fuel.
bool is_refuelled_at(const World& world, const Ship& ship, Position at);

/// Whether the ship is at an ally's planet of which it is not seen whether it has such a base.
bool may_be_refuelled_by_an_ally(const World& world, const Ship& ship);

} // namespace warpline
