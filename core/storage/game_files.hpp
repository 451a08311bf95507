#pragma once

#include "formats/classic/classic_game.hpp"
#include "storage/file_tree.hpp"

#include <variant>

// Finding the files of one game. Each function throws InputError.
namespace warpline {

/// A Planets.nu turn, inflated, or where a classic game's files are.
using GameFiles = std::variant<File, ClassicSource>;

/// For any path that load_game takes.
GameFiles find_game_files(const std::filesystem::path& path, const LoadOptions& options);

/// The one game in a ZIP. `beside` is the folder that it lies in.
GameFiles game_files_in(const std::shared_ptr<const ZipReader>& zip, const Folder& beside,
                        const LoadOptions& options);
/// A file of a tree: a turn, a result, or a ZIP of either.
GameFiles game_files_in(const FileTree& tree, const FileTree::Member& member, const LoadOptions& options);
/// A folder of a tree, taken for a classic game's.
ClassicSource classic_source_in(const FileTree& tree, const std::string& folder, const LoadOptions& options);

Game read_game(const GameFiles& files, const LoadOptions& options);

/// The files on the disk whose change could change the game at `path`. Never throws.
std::vector<std::filesystem::path> files_behind(const std::filesystem::path& path,
                                                const LoadOptions& options);

/// Whether the folder has files that find_game_files would try to open.
bool holds_a_game(const std::filesystem::path& folder);

} // namespace warpline
