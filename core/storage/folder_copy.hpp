#pragma once

#include "formats/classic/classic_game.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// The folder that holds the files at a game's path.
std::filesystem::path game_folder_at(const std::filesystem::path& path);

/// The files of a game's folder that bear on one player's orders, as they were at one moment.
class FolderCopy {
public:
    /// An InputError unless `source` names a HOST or PHost game whose files lie loose in a folder.
    FolderCopy(GameSource source, int player);

    const std::filesystem::path& folder() const { return folder_; }
    /// By their names on the disk.
    const FileSet& files() const { return files_; }

    /// Where the game would be read from if `replaced` were on the disk.
    ClassicSource source_with(FileSet replaced = {}) const;
    LoadOptions options() const { return {.player = player_, .charset = source_.charset}; }

    /// An InputError if the folder is no longer the same.
    void check_unchanged() const;

private:
    FileSet read_files() const;

    GameSource source_;
    int player_;
    std::filesystem::path folder_;
    FileSet files_;
};

} // namespace warpline
