#pragma once

#include "commands/options.hpp"
#include "turn/world.hpp"

namespace warpline::cli {

/// A blank ship at warp 9, after checking that the options say enough about it.
Ship described_ship(const ShipOptions& options, bool only_geometry);

/// Lets the options override what the ship has. The towed mass is the caller's to apply.
void apply_ship_options(Ship& ship, const ShipOptions& options, const World& world);

} // namespace warpline::cli
