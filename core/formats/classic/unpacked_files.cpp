#include "formats/classic/turn_records.hpp"

namespace warpline {
namespace {

/// One player's files in a folder.
class UnpackedFiles {
public:
    UnpackedFiles(const Folder& folder, int player) : folder_(folder), player_(player) {}

    std::optional<ByteReader> find(std::string_view stem, std::string_view extension = "dat") const {
        std::optional<File> file = folder_.read(name(stem, extension));
        return file ? std::optional(ByteReader(std::move(*file))) : std::nullopt;
    }

    ByteReader need(std::string_view stem, std::string_view extension = "dat") const {
        const std::optional<ByteReader> file = find(stem, extension);
        if (!file) {
            reject("{}: {} is missing", folder_.name(), name(stem, extension));
        }
        return *file;
    }

    Units units(std::string_view extension) const {
        return {.ships = need("ship", extension).counted_records(record_size::ship, "a ship"),
                .planets = need("pdata", extension).counted_records(record_size::planet, "a planet"),
                .bases = need("bdata", extension).counted_records(record_size::base, "a starbase")};
    }

private:
    std::string name(std::string_view stem, std::string_view extension) const {
        return fmt::format("{}{}.{}", stem, player_, extension);
    }

    const Folder& folder_;
    int player_;
};

/// Some unpackers write 999 slots for a game of 500, with junk in the rest.
Records unpacked_positions(const ByteReader& file) {
    constexpr int first_extra = 500 * record_size::position;
    const bool extended = file.size() >= 999 * record_size::position && file.i16(first_extra) >= 0 &&
                          file.i16(first_extra) < 12336 && file.i16(first_extra + 4) < 8224;
    return file.records(0, extended ? 999 : 500, record_size::position, "a ship position");
}

std::optional<WinplanRecords> kore_records(const std::optional<ByteReader>& file, int turn) {
    if (!file || file->size() == 0 || file->i16(0) != turn) {
        return std::nullopt;
    }
    constexpr int mark_offset = 12702;
    const bool more = file->size() >= mark_offset + 4 && file->raw(mark_offset, 4) == "1120";
    return read_winplan_records(file->from(102, "the minefields"),
                                more ? std::optional(file->from(12722, "the extra targets")) : std::nullopt);
}

void check_unpacked_sums(const UnpackedFiles& files, const ByteReader& general, Warnings& warnings) {
    int offset = 129;
    for (const std::string_view stem : {"ship", "pdata", "bdata"}) {
        const ByteReader edited = files.need(stem);
        if (edited.sum() + files.need(stem, "dis").sum() != general.u32(offset)) {
            warnings.push_back(fmt::format("{}: its checksum in {} is wrong; the file may be damaged",
                                           edited.source(), general.source()));
        }
        offset += 4;
    }
}

void read_unpacked_sightings(const UnpackedFiles& files, TurnRecords& turn) {
    attempt(turn.warnings, "the masses of foreign ships are not known",
            [&] { turn.positions = unpacked_positions(files.need("shipxy")); });
    for (const std::string_view extension : {"dat", "ext"}) {
        attempt(turn.warnings, "its targets are ignored", [&] {
            if (const std::optional<ByteReader> file = files.find("target", extension)) {
                const Records more = file->counted_records(record_size::target, "a target");
                turn.targets.insert(turn.targets.end(), more.begin(), more.end());
            }
        });
    }
    attempt(turn.warnings, "the messages are ignored", [&] {
        if (const std::optional<ByteReader> file = files.find("mdata")) {
            turn.messages = read_messages(*file, *file);
        }
    });
    attempt(turn.warnings, "its battles are ignored",
            [&] { turn.has_phost_battle = has_phost_battle(files.find("vcr").value_or(ByteReader())); });
    attempt(turn.warnings, "its minefields and storms are ignored",
            [&] { turn.winplan = kore_records(files.find("kore"), turn.stamp.turn); });
}

} // namespace

TurnRecords read_unpacked_files(const Folder& folder, int player) {
    const UnpackedFiles files(folder, player);
    const ByteReader general = files.need("gen").from(0, "the general block");
    TurnRecords turn{.stamp = read_turn_stamp(general, 153), .edited = files.units("dat"), .unpacked = true};
    if (turn.stamp.player != player) {
        reject("{}: belongs to player {}, not to player {}", general.source(), turn.stamp.player, player);
    }
    attempt(turn.warnings, "the state at the start of the turn is not known", [&] {
        if (files.find("ship", "dis")) {
            turn.received = turn.as_unpacked = files.units("dis");
            check_unpacked_sums(files, general, turn.warnings);
            turn.sums_hold = turn.warnings.empty();
        }
    });
    read_unpacked_sightings(files, turn);
    return turn;
}

} // namespace warpline
