#include "formats/classic/file_names.hpp"

#include <algorithm>
#include <array>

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

bool is_game_file_name(std::string_view name) {
    constexpr auto endings = std::to_array<std::string_view>({".rst", ".trn", ".hst", ".nm"});
    constexpr auto shared = std::to_array<std::string_view>(
        {"hullspec.dat", "engspec.dat", "beamspec.dat", "torpspec.dat", "truehull.dat", "xyplan.dat",
         "pconfig.src", "shiplist.txt", "hullfunc.txt", "friday.dat", "control.dat", "fizz.bin", "init.tmp"});
    constexpr auto numbered = std::to_array<std::string_view>(
        {"xyplan.dat", "contrl.dat", "mess.dat", "vcr.dat", "cmd.txt", "fleet.cc"});
    std::string without_number(name);
    const bool has_number = std::erase_if(without_number, [](char c) { return c >= '0' && c <= '9'; }) > 0;
    return player_file(name) || std::count(shared.begin(), shared.end(), name) > 0 ||
           (has_number && std::count(numbered.begin(), numbered.end(), without_number) > 0) ||
           std::any_of(endings.begin(), endings.end(),
                       [&](std::string_view end) { return name.ends_with(end); });
}

std::string result_name(int player) {
    return fmt::format("player{}.rst", player);
}

std::string turn_file_name(int player) {
    return fmt::format("player{}.trn", player);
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
