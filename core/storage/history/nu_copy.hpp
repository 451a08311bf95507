#pragma once

#include "base/file.hpp"

namespace warpline {

/// Which turn of which Planets.nu game a file holds.
struct NuTurnId {
    int game = 0; ///< 0 if the file does not say
    int player = 0;
    int turn = 0;
    bool finished = false; ///< the game
};

/// These throw InputError unless `file` is a turn, bare or in the server's reply.
NuTurnId identify_nu_turn(const File& file);

/// The bare turn without keys, accounts, people's names, messages and notes.
std::string nu_turn_without_private_data(const File& file);

} // namespace warpline
