#include "files/classic/file_names.hpp"

#include <fmt/core.h>

namespace warpline {

std::optional<PlayerFile> player_file(std::string_view name) {
    using enum PlayerFile::Kind;
    for (int player = 1; player <= classic_players; ++player) {
        const auto is = [&](std::string_view stem, std::string_view extension) {
            return name == fmt::format("{}{}.{}", stem, player, extension);
        };
        if (is("player", "rst")) {
            return PlayerFile{Result, player};
        }
        if (is("player", "trn") || is("util", "dat")) {
            return PlayerFile{Other, player};
        }
        for (const std::string_view stem :
             {"gen", "ship", "pdata", "bdata", "target", "shipxy", "mdata", "kore"}) {
            if (is(stem, "dat") || is(stem, "dis") || is(stem, "ext")) {
                return PlayerFile{Unpacked, player};
            }
        }
    }
    return std::nullopt;
}

std::string result_name(int player) {
    return fmt::format("player{}.rst", player);
}

bool has_unpacked_files(const Folder& folder, int player) {
    return folder.has(fmt::format("gen{}.dat", player)) && folder.has(fmt::format("ship{}.dat", player));
}

std::vector<int> players_in(const Folder& folder) {
    std::vector<int> players;
    for (int player = 1; player <= classic_players; ++player) {
        if (folder.has(result_name(player)) || has_unpacked_files(folder, player)) {
            players.push_back(player);
        }
    }
    return players;
}

} // namespace warpline
