#pragma once

#include "game/game.hpp"

namespace warpline {

namespace demo {
inline constexpr int freighter = 1; ///< on a haul of two legs that clips a minefield
inline constexpr int robber = 2;    ///< drags the victim off, and arrives with an empty tank
inline constexpr int straggler = 3; ///< stops short
inline constexpr int probe = 4;     ///< jumps
inline constexpr int victim = 21;
} // namespace demo

/// A small invented game with something of everything in it.
Game demo_sector();

} // namespace warpline
