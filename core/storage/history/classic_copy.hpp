#pragma once

#include "formats/classic/classic_game.hpp"

namespace warpline {

/// The files that give one player's turn as it is now, by their paths in a ZIP. They hold no password, no
/// registration and no player's message. The orders are in unpacked files, wherever they came from.
FileSet classic_turn_without_private_data(const ClassicSource& source, const LoadOptions& options);

} // namespace warpline
