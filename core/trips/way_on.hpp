#pragma once

#include "turn/world.hpp"

namespace warpline {

/// What a ship has to arrive with, so that it is not stuck there.
struct WayOn {
    static constexpr Kilotons least{5};
    /// An own planet that can spare this much is a home, where a ship gets fuel again.
    static constexpr Kilotons stock_of_a_home{100};

    Kilotons fuel = least;
    std::optional<Position> home; ///< the nearest, unless the ship can get to none
};

/// The ship flies at the warp of its engine's number, and keeps its cloak, or else it jumps.
WayOn way_on_to_one_of(std::vector<Position> homes, const World& world, const Ship& ship, Position from);

/// Whether the ship is ordered to cloak, and has the device.
bool flies_cloaked(const Ship& ship);

} // namespace warpline
