#pragma once

#include "formats/classic/unit_commands.hpp"

namespace warpline {

inline constexpr int most_turn_commands = 100'000;

/// A playerN.trn, in parts that give its bytes again. Messages, passwords and trailers are private: they are
/// carried over, and never shown.
struct TurnFile {
    int player = 0;
    std::string timestamp;
    std::string spare = std::string(3, '\0'); ///< bytes 24, 25 and 28, which have no meaning
    std::vector<TurnCommand> commands;
    std::string winplan_trailer; ///< empty in DOS form
    std::string signature;       ///< this and the next two: the DOS trailer after its checksum
    std::string registration;
    std::string id_block;
    std::string container_start; ///< what a Taccom container has before the turn, or empty
    std::string container_end;
    bool sums_hold = true; ///< in the file that was read
};

/// The player and timestamp that a file starts with, even if the rest is damaged. Otherwise an InputError.
TurnStamp turn_file_stamp(const File& file);

/// Whether the file is of this player and host run, which a turn file tells without a turn number.
bool belongs_to(const File& turn_file, const TurnStamp& result);

/// DOS or Winplan form, bare or in a Taccom container. Otherwise an InputError.
TurnFile read_turn_file(const File& file);

/// With new count, pointers and checksum.
std::string write_turn_file(const TurnFile& turn);

/// What the DOS trailer of the written file starts with.
std::uint32_t turn_checksum(const TurnFile& turn);

/// Whether a command has a code that no host knows.
bool has_unknown_commands(const TurnFile& turn);

/// Gives a unit's field its value and leaves all other commands as they are. `received` is the result's
/// value.
void set_command(TurnFile& turn, const TurnCommand& command, std::string_view received);

} // namespace warpline
