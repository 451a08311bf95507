#pragma once

#include "formats/classic/unit_commands.hpp"

// A game's files with more commands in them, by their names in lower case. Each function throws InputError.
namespace warpline {

/// The result's turn file or, if there is none, a new one with the player's registration.
FileSet edited_turn_file(const Folder& folder, const TurnRecords& turn, std::span<const TurnCommand> commands,
                         Warnings& warnings);

/// The ships, the planets, and the files that hold their sums.
FileSet edited_unpacked_files(const Folder& folder, const TurnRecords& turn,
                              std::span<const TurnCommand> commands, Warnings& warnings);

} // namespace warpline
