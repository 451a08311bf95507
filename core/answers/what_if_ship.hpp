#pragma once

#include "answers/ship_description.hpp"
#include "turn/world.hpp"

namespace warpline {

/// Gives the ship what is described, except for a tow and a victim. An InputError for what cannot be.
void apply_description(Ship& ship, const ShipDescription& described, const World& world);

} // namespace warpline
