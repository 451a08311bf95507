#pragma once

#include "support/classic_files.hpp"

// Turn files, put together by the format's own description and not by Warpline's writer.
namespace warpline::testing {

/// It has a sound checksum, and is nobody's licence.
inline std::string made_up_registration(int seed = 7) {
    return long_word(seed) + zeros(196) + long_word(seed + 668);
}

inline std::string key_file(const std::string& registration = made_up_registration()) {
    return padded("", 136, 'k') + registration;
}

inline std::string message_command(int from, int to, const std::string& text) {
    return words({60}) + word(text.size()) + words({from, to}) + shifted(text);
}

struct TurnForm {
    bool winplan = true;
    std::string registration = made_up_registration();
};

inline std::string turn_file(const SampleGame& game, const std::vector<std::string>& commands,
                             const TurnForm& form = {}) {
    const int stamp_sum = byte_sum(timestamp_of(game));
    std::string file = words({game.player}) + long_word(std::ssize(commands)) + timestamp_of(game) + "??" +
                       words({stamp_sum}) + (commands.empty() ? "" : "!");
    std::string body;
    for (const std::string& command : commands) {
        file += long_word(30 + 4 * std::ssize(commands) + std::ssize(body));
        body += command;
    }
    file += body + (form.winplan ? padded("VER3.501", 316, 'w') : "");
    return file + long_word(byte_sum(file) + 3 * stamp_sum + 13) + "SIGN" + form.registration +
           padded("", 44, 'i');
}

/// With one attachment before the turn, and one after it.
inline std::string taccom_file(const std::string& turn) {
    return padded("NCC1701AD9" + long_word(224) + long_word(std::ssize(turn)) + long_word(219) +
                      long_word(5) + padded("first.txt", 12) + long_word(224 + std::ssize(turn)) +
                      long_word(4) + padded("last.txt", 12),
                  218) +
           "first" + turn + "last";
}

/// The small game's result, map and ship list, and a turn file.
inline FileSet playable_folder(const std::vector<std::string>& commands = {},
                               const SampleGame& game = small_game()) {
    return with_files(with_files(classic_folder(game), spec_files()),
                      {{fmt::format("player{}.trn", game.player), turn_file(game, commands)}});
}

/// The same unpacked, with all the files that hold sums.
inline FileSet playable_unpacked_folder(const SampleGame& game = small_game()) {
    return with_files(with_files(with_files(map_files(game), spec_files()), unpacked_files(game, game)),
                      {{"control.dat", padded("", 9996, 'c')},
                       {fmt::format("contrl{}.dat", game.player), padded("", 6002, 'c')},
                       {"fizz.bin", key_file()}});
}

/// Without those in folders within it.
inline FileSet files_in(const std::filesystem::path& folder) {
    FileSet files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().filename().string()] = read_file(entry);
        }
    }
    return files;
}

} // namespace warpline::testing
