#pragma once

#include "game/game.hpp"

#include <string_view>

namespace warpline {

/// A point as players type it, "25,0", "(25, 0)", "[25, 0]" or "25 0", or one of the game's planets by name
/// or id. Otherwise an InputError that starts with `field`.
Position parse_place(const Game& game, std::string_view text, std::string_view field);

} // namespace warpline
