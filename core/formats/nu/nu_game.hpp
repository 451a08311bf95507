#pragma once

#include "base/file.hpp"
#include "game/game.hpp"

#include <string_view>

namespace warpline {

/// Whether a file that starts with these bytes is JSON.
bool looks_like_json(std::string_view bytes);

/// A Planets.nu turn, bare or in the server's reply. A gzipped one has to be inflated first.
Game read_nu_game(const File& file);

} // namespace warpline
