#include "disk/gzip.hpp"
#include "formats/classic/turn_records.hpp"

namespace warpline {
namespace {

constexpr int result_header_size = 32;

ByteReader result_section(const ByteReader& file, int number, const char* what) {
    const std::int64_t start = file.part(0, result_header_size, "the header").pointer(4 * number);
    if (start < result_header_size) {
        reject("{}: not a result file, or damaged: the pointer to {} is {}", file.source(), what, start + 1);
    }
    return file.from(start, what);
}

/// A result can have the signature and no block, so this goes by the mark at the end of the block.
std::optional<WinplanRecords> result_winplan_block(const ByteReader& file, Warnings& warnings) {
    constexpr int mark_offset = 13282;
    if (file.size() < 44 || file.raw(32, 6) != "VER3.5") {
        return std::nullopt;
    }
    const std::int64_t start = file.pointer(40);
    if (start < result_header_size) {
        return std::nullopt;
    }
    if (start + mark_offset + 4 > file.size()) {
        warnings.push_back(fmt::format("{}: the Winplan block is missing or cut short; minefields and storms "
                                       "may be incomplete",
                                       file.source()));
        return std::nullopt;
    }
    const ByteReader block = file.from(start, "the Winplan block");
    const std::string_view mark = block.raw(mark_offset, 4);
    if (mark != "1211" && mark != "1120") {
        return std::nullopt;
    }
    WinplanRecords winplan = read_winplan_records(
        block,
        mark == "1120" ? std::optional(block.from(mark_offset + 4, "the extra targets")) : std::nullopt);
    winplan.race_names = block.part(4800, 682, "the race names");
    return winplan;
}

void check_result_sums(const ByteReader& general, const Units& units, Warnings& warnings) {
    const auto check = [&](const Records& records, int offset, std::string_view what) {
        std::uint32_t sum = 0;
        for (const ByteReader& record : records) {
            sum += record.sum();
        }
        if (sum != general.u32(offset)) {
            warnings.push_back(fmt::format("{}: the checksum of the {} is wrong; the file may be damaged",
                                           general.source(), what));
        }
    };
    check(units.ships, 128, "ships");
    check(units.planets, 132, "planets");
    check(units.bases, 136, "starbases");
}

} // namespace

bool looks_like_result(const File& file) {
    try {
        const ByteReader bytes(file);
        for (int section = 0; section < result_header_size / 4; ++section) {
            result_section(bytes, section, "a section");
        }
        return true;
    } catch (const InputError&) {
        return false;
    }
}

TurnRecords read_result_file(File file) {
    const ByteReader bytes(gunzipped(std::move(file), limits::classic_file_bytes));
    Units units{
        .ships = result_section(bytes, 0, "the ships").counted_records(record_size::ship, "a ship"),
        .planets = result_section(bytes, 2, "the planets").counted_records(record_size::planet, "a planet"),
        .bases = result_section(bytes, 3, "the starbases").counted_records(record_size::base, "a starbase")};
    const ByteReader positions = result_section(bytes, 5, "the ship positions");
    const ByteReader general = result_section(bytes, 6, "the general block");
    const int slots = positions.size() - general.size() >= 999 * record_size::position ? 999 : 500;

    TurnRecords turn{
        .stamp = read_turn_stamp(general, 140),
        .targets = result_section(bytes, 1, "the targets").counted_records(record_size::target, "a target"),
        .positions = positions.records(0, slots, record_size::position, "a ship position")};
    check_result_sums(general, units, turn.warnings);
    turn.sums_hold = turn.warnings.empty();
    turn.received = std::move(units);
    attempt(turn.warnings, "the messages are ignored",
            [&] { turn.messages = read_messages(result_section(bytes, 4, "the messages"), bytes); });
    Warnings of_no_matter;
    attempt(of_no_matter, "",
            [&] { turn.has_phost_battle = has_phost_battle(result_section(bytes, 7, "the battles")); });
    attempt(turn.warnings, "the Winplan block is ignored",
            [&] { turn.winplan = result_winplan_block(bytes, turn.warnings); });
    return turn;
}

} // namespace warpline
