#pragma once

#include "turn/danger.hpp"
#include "turn/world.hpp"

namespace warpline {

/// What the storm means for this ship if it is at `at` when the storm acts. None if it cannot drag it.
std::optional<Danger> storm_danger(const World& world, const Weather& weather, const Ship& ship, Position at);

} // namespace warpline
