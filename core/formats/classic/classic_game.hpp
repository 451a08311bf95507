#pragma once

#include "disk/folder.hpp"
#include "formats/classic/digests.hpp"
#include "formats/classic/turn_records.hpp"
#include "formats/load_options.hpp"

namespace warpline {

/// Where the files of a HOST or PHost game are, and which of them the user named.
struct ClassicSource {
    std::vector<Folder> folders; ///< the game's folder, and then the one of --spec-dir
    Folder parent;               ///< shared between games, so it gives only the ship list and the map
    std::optional<File> named_result;
    std::optional<int> named_player;
    bool unpacked_named = false;
};

/// The result with its turn file, or the unpacked files, whichever holds the current orders.
TurnRecords choose_turn(const ClassicSource& source, const LoadOptions& options);

/// A game, and what it takes to write orders back into its files.
struct ClassicGame {
    Game game;
    TurnRecords turn;
    HostDigests digests;
};

ClassicGame read_classic_files(const ClassicSource& source, const LoadOptions& options);

inline Game read_classic_game(const ClassicSource& source, const LoadOptions& options) {
    return read_classic_files(source, options).game;
}

} // namespace warpline
