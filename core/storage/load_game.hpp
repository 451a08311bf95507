#pragma once

#include "formats/load_options.hpp"
#include "game/game.hpp"

#include <filesystem>

namespace warpline {

/// Opens a game folder, a result file, a Planets.nu turn or a ZIP of one. Never writes. Throws InputError.
Game load_game(const std::filesystem::path& path, const LoadOptions& options = {});

/// The ZIP that the game at `path` is read from, if it is.
std::optional<std::filesystem::path> zip_behind(const std::filesystem::path& path);

/// An InputError if the game at `path` is in a ZIP, where orders cannot be written.
void refuse_zipped_game(const std::filesystem::path& path);

} // namespace warpline
