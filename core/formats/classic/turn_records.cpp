#include "formats/classic/turn_records.hpp"

#include "formats/classic/file_names.hpp"

namespace warpline {
namespace {

ByteReader with_plain_name(const ByteReader& target) {
    constexpr int name_offset = 14;
    constexpr int first_key = 154;
    std::string bytes(target.bytes());
    for (int k = 0; name_offset + k < target.size(); ++k) {
        bytes[name_offset + k] = static_cast<char>(target.u8(name_offset + k) ^ (first_key - k));
    }
    return ByteReader({target.source(), bytes}).from(0, "a target");
}

} // namespace

TurnStamp read_turn_stamp(const ByteReader& general, int turn_offset) {
    return {.timestamp = std::string(general.raw(0, record_size::timestamp)),
            .turn = general.i16(turn_offset, valid::id_or_none, "turn"),
            .player = general.i16(106, {1, classic_players}, "player")};
}

bool has_phost_battle(const ByteReader& recordings) {
    constexpr int battle_size = 100;
    constexpr int signature = 48879;
    const int count =
        recordings.size() < 2 ? 0 : std::min(recordings.i16(0), (recordings.size() - 2) / battle_size);

    return std::ranges::any_of(
        recordings.records(2, std::max(count, 0), battle_size, "a battle"),
        [](const ByteReader& battle) { return (battle.u16(0) + battle.u16(2)) % 65536 == signature; });
}

WinplanRecords read_winplan_records(const ByteReader& objects,
                                    const std::optional<ByteReader>& extra_targets) {
    WinplanRecords winplan{.minefields = objects.records(0, 500, 8, "a minefield"),
                           .storms = objects.records(4000, 50, 12, "an ion storm")};
    if (extra_targets) {
        const int count = extra_targets->i32(0, {0, 999}, "count");
        for (const ByteReader& target : extra_targets->records(4, count, record_size::target, "a target")) {
            winplan.targets.push_back(with_plain_name(target));
        }
    }
    return winplan;
}

} // namespace warpline
