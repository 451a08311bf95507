#pragma once

#include "formats/classic/byte_reader.hpp"
#include "formats/classic/client_state.hpp"
#include "formats/classic/messages.hpp"

#include <optional>
#include <string>

namespace warpline {

namespace record_size {
inline constexpr int ship = 107;
inline constexpr int target = 34;
inline constexpr int planet = 85;
inline constexpr int base = 156;
inline constexpr int position = 8;
inline constexpr int timestamp = 18;
} // namespace record_size

/// Tells one run of the host, and one player's files, from all others.
struct TurnStamp {
    std::string timestamp;
    int turn = 0;
    int player = 0;
    bool operator==(const TurnStamp&) const = default;
};

/// The records that a player's orders change.
struct Units {
    Records ships;
    Records planets;
    Records bases;
};

/// What Winplan adds to a result.
struct WinplanRecords {
    Records minefields;
    Records storms;
    Records targets;
    std::optional<ByteReader> race_names;
};

/// A turn cut into its records, from a result or from unpacked files.
struct TurnRecords {
    TurnStamp stamp;
    std::optional<Units> received;    ///< as the host sent them
    std::optional<Units> edited;      ///< with the player's orders; at least one of the two is there
    bool unpacked = false;            ///< `edited` is from unpacked files
    std::optional<Units> as_unpacked; ///< the .dis files, in which an unpacker may have mended the result
    bool sums_hold = true;            ///< in all files that `received` and `edited` come from
    ClientState client;
    bool has_phost_battle = false;
    Records targets;
    Records positions;
    std::optional<WinplanRecords> winplan;
    std::vector<Message> messages;
    Warnings warnings;

    const Units& units() const { return edited ? *edited : received.value(); }
};

/// The timestamp and player that start a general block or genN.dat, and the turn at `turn_offset`.
TurnStamp read_turn_stamp(const ByteReader& general, int turn_offset);

/// `objects` starts at the minefields, and `extra_targets` is what follows the mark "1120", if that is there.
WinplanRecords read_winplan_records(const ByteReader& objects,
                                    const std::optional<ByteReader>& extra_targets);

/// Whether one of these recordings of battles has PHost's signature.
bool has_phost_battle(const ByteReader& recordings);

/// Whether the header's pointers all lead into the file.
bool looks_like_result(const File& file);
TurnRecords read_result_file(File file);
TurnRecords read_unpacked_files(const Folder& folder, int player);

} // namespace warpline
