#pragma once

#include <warpline/units.hpp>

namespace warpline {

/// Whose arithmetic runs the game.
enum class Host {
    THost,         ///< Tim Wisseman's HOST 3.22
    PHost,         ///< PHost 3 and 4
    PHostAccurate, ///< PHost with UseAccurateFuelModel
    Nu,            ///< Planets.nu
};

/// A ship and its orders at the moment it moves.
struct Flight {
    int fuel_factor = 0; ///< of the engine at this warp
    Warp warp;
    bool gravitonic = false;
    Kilotons mass; ///< including the fuel
    Kilotons fuel;
    Kilotons towed;
    Offset waypoint;
};

/// What one turn's movement does.
struct Move {
    Offset step;
    Kilotons needed; ///< the price of the move, which may be more than was aboard
    Kilotons fuel_left;
    bool operator==(const Move&) const = default;
};

} // namespace warpline
