#pragma once

#include "game/game.hpp"

#include <set>

// Which courses count on one another.

namespace warpline {

/// The other ships whose courses are void once these get new orders: those that tow one of them, are towed,
/// trade in a later turn or share a chunnel with one, and so on from there. Ships that only fly to the same
/// place go on.
std::set<int> dependants_of(const Game& game, const std::set<int>& replanned);

/// Whether the ship's course does nothing but hold an end of a chunnel for another ship.
bool only_serves_a_chunnel(const Game& game, const Ship& ship);

} // namespace warpline
