#pragma once

#include "disk/folder.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

/// Lies in a game's folder from before Warpline replaces the first of several files until after the last.
inline constexpr std::string_view journal_name = "warpline-unfinished.json";

inline constexpr int classic_players = 11;

/// A file whose name carries a player's number.
struct PlayerFile {
    enum class Kind { Result, Unpacked, Other };

    Kind kind = Kind::Other;
    int player = 0;
};

/// `name` is in lower case.
std::optional<PlayerFile> player_file(std::string_view name);

/// Whether hosts or clients keep a part of a game under this name, which is in lower case. Warpline itself
/// reads only some of them.
bool is_game_file_name(std::string_view name);

std::string result_name(int player);
std::string turn_file_name(int player);
bool has_unpacked_files(const Folder& folder, int player);

/// Those with a result or unpacked files.
std::vector<int> players_in(const Folder& folder);

} // namespace warpline
