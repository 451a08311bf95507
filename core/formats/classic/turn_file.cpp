#include "formats/classic/turn_file.hpp"

#include <algorithm>
#include <tuple>

namespace warpline {
namespace {

constexpr int turn_header_size = 28;
constexpr int pointer_table_offset = 29;
constexpr int dos_trailer_size = 256;
constexpr int winplan_trailer_size = 316;
constexpr std::string_view taccom_mark = "NCC1701AD9";
constexpr int taccom_header_size = 218;

std::uint32_t sum_of_bytes(std::string_view bytes) {
    std::uint32_t sum = 0;
    for (const char byte : bytes) {
        sum += static_cast<unsigned char>(byte);
    }
    return sum;
}

std::uint32_t checksum_of(std::string_view before_dos_trailer, std::string_view timestamp) {
    return sum_of_bytes(before_dos_trailer) + 3 * sum_of_bytes(timestamp) + 13;
}

/// Where in a Taccom header the attachments have their pointer and size.
std::vector<int> attachment_slots(const ByteReader& container) {
    std::vector<int> slots;
    for (int slot = 18; slot < taccom_header_size; slot += 20) {
        if (!container.text(slot + 8, 12).empty()) {
            slots.push_back(slot);
        }
    }
    return slots;
}

ByteReader turn_proper(const ByteReader& file) {
    if (!file.bytes().starts_with(taccom_mark)) {
        return file.from(0, "the turn");
    }
    if (file.pointer(10) < taccom_header_size) {
        reject("{}: damaged: the turn starts inside the container's header", file.source());
    }
    return file.part(file.pointer(10), file.i32(14), "the turn");
}

void keep_container(const ByteReader& file, TurnFile& turn) {
    const std::int64_t start = file.pointer(10);
    const std::int64_t end = start + file.i32(14);
    for (const int slot : attachment_slots(file)) {
        const std::int64_t from = file.pointer(slot);
        const int size = file.part(from, file.i32(slot + 4), "an attachment").size();
        if (from < taccom_header_size || (from < end && from + size > start)) {
            reject("{}: damaged: an attachment overlaps the turn or the header", file.source());
        }
    }
    turn.container_start = file.raw(0, start);
    turn.container_end = file.from(end, "the attachments").bytes();
}

/// The attachments behind the turn move as it grows or shrinks.
std::string in_container(const TurnFile& turn, const std::string& bytes) {
    std::string start = turn.container_start;
    const ByteReader header({"the container", start});
    for (const int slot : attachment_slots(header)) {
        if (header.pointer(slot) > header.pointer(10)) {
            start.replace(slot, 4, little_endian(header.i32(slot) + std::ssize(bytes) - header.i32(14), 4));
        }
    }
    start.replace(14, 4, little_endian(std::ssize(bytes), 4));
    return start + bytes + turn.container_end;
}

/// `room` reaches to the next command, which is all that tells the size of an unknown one.
TurnCommand command_in(const ByteReader& room) {
    const int code = room.i16(0);
    const int id = room.i16(2);
    int size = room.size() - 4;
    if (const UnitField* field = unit_field(code)) {
        size = field->size;
    } else if (code == command_code::message) {
        size = 4 + room.u16(2);
    } else if (code == command_code::password) {
        size = 10;
    } else if (code == command_code::send_back) {
        size = 4 + room.u16(6);
    }
    return {code, id, std::string(room.raw(4, size))};
}

/// `body` is the turn without its trailers.
std::vector<TurnCommand> commands_in(const ByteReader& body) {
    const int count = body.i32(2, {0, most_turn_commands}, "number of commands");
    std::vector<std::int64_t> starts(count);
    for (int i = 0; i < count; ++i) {
        starts[i] = body.pointer(pointer_table_offset + 4 * i);
    }
    std::vector<std::int64_t> bounds = starts;
    bounds.push_back(body.size());
    std::sort(bounds.begin(), bounds.end());
    if (count > 0 && (bounds.front() < pointer_table_offset + 4 * count || bounds.back() > body.size() ||
                      std::adjacent_find(bounds.begin(), bounds.end()) != bounds.end())) {
        reject("{}: cut short or damaged: a pointer does not lead to a command of its own", body.source());
    }
    std::vector<TurnCommand> commands;
    commands.reserve(starts.size());
    for (const std::int64_t start : starts) {
        const std::int64_t end = *std::upper_bound(bounds.begin(), bounds.end(), start);
        commands.push_back(command_in(body.part(start, end - start, "a command")));
    }
    return commands;
}

std::string bytes_before_dos_trailer(const TurnFile& turn) {
    const std::int64_t count = std::ssize(turn.commands);
    std::string start = little_endian(turn.player, 2) + little_endian(count, 4) + turn.timestamp +
                        turn.spare.substr(0, 2) + little_endian(sum_of_bytes(turn.timestamp), 2);
    if (count > 0) {
        start += turn.spare[2];
    }
    std::string commands;
    for (const TurnCommand& command : turn.commands) {
        start += little_endian(pointer_table_offset + 4 * count + std::ssize(commands) + 1, 4);
        commands += little_endian(command.code, 2) + little_endian(command.id, 2) + command.data;
    }
    return start + commands + turn.winplan_trailer;
}

bool is_after_the_units(int code) {
    return code >= command_code::message && code <= command_code::send_back;
}

/// Ships, planets and bases, each by id and then by code. An unknown command has no place in that order.
bool belongs_after(const TurnCommand& other, const TurnCommand& unit_command) {
    const auto place = [](const TurnCommand& command) {
        return std::tuple(unit_field(command.code)->kind(), command.id, command.code);
    };
    return unit_field(other.code) != nullptr ? place(other) > place(unit_command)
                                             : is_after_the_units(other.code);
}

} // namespace

TurnStamp turn_file_stamp(const File& file) {
    const ByteReader header = turn_proper(ByteReader(file)).part(0, turn_header_size, "the header");
    return {.timestamp = std::string(header.raw(6, record_size::timestamp)),
            .player = header.i16(0, {1, 11}, "player")};
}

bool belongs_to(const File& turn_file, const TurnStamp& result) {
    const TurnStamp stamp = turn_file_stamp(turn_file);
    if (stamp.player == result.player && stamp.timestamp == result.timestamp) {
        return true;
    }
    // A damaged timestamp must not pass for last turn's.
    if (turn_proper(ByteReader(turn_file)).u32(24) >> 16 != sum_of_bytes(stamp.timestamp)) {
        reject("{}: damaged: the checksum of its timestamp is wrong", turn_file.name);
    }
    return false;
}

TurnFile read_turn_file(const File& file) {
    const ByteReader whole(file);
    const ByteReader bytes = turn_proper(whole);
    const TurnStamp stamp = turn_file_stamp(file);
    const int trailer = bytes.size() - dos_trailer_size;
    if (trailer < turn_header_size) {
        reject("{}: cut short: a turn file has at least {} bytes", file.name,
               turn_header_size + dos_trailer_size);
    }
    const int winplan = trailer - winplan_trailer_size;
    const int body = winplan >= turn_header_size && bytes.raw(winplan, 6) == "VER3.5" ? winplan : trailer;
    TurnFile turn{.player = stamp.player,
                  .timestamp = stamp.timestamp,
                  .commands = commands_in(bytes.part(0, body, "the turn")),
                  .winplan_trailer = std::string(bytes.raw(body, trailer - body)),
                  .signature = std::string(bytes.raw(trailer + 4, 4)),
                  .registration = std::string(bytes.raw(trailer + 8, 204)),
                  .id_block = std::string(bytes.raw(trailer + 212, 44)),
                  .sums_hold = bytes.u32(24) >> 16 == sum_of_bytes(stamp.timestamp) &&
                               bytes.u32(trailer) == checksum_of(bytes.raw(0, trailer), stamp.timestamp)};
    turn.spare = std::string(bytes.raw(24, 2)) + (turn.commands.empty() ? '\0' : bytes.raw(28, 1).front());
    if (bytes.size() != whole.size()) {
        keep_container(whole, turn);
    }
    return turn;
}

std::uint32_t turn_checksum(const TurnFile& turn) {
    return checksum_of(bytes_before_dos_trailer(turn), turn.timestamp);
}

std::string write_turn_file(const TurnFile& turn) {
    const std::string bytes = bytes_before_dos_trailer(turn) + little_endian(turn_checksum(turn), 4) +
                              turn.signature + turn.registration + turn.id_block;
    return turn.container_start.empty() ? bytes : in_container(turn, bytes);
}

bool has_unknown_commands(const TurnFile& turn) {
    return std::any_of(turn.commands.begin(), turn.commands.end(), [](const TurnCommand& command) {
        return unit_field(command.code) == nullptr && !is_after_the_units(command.code);
    });
}

void set_command(TurnFile& turn, const TurnCommand& command, std::string_view received) {
    std::vector<TurnCommand>& commands = turn.commands;
    const auto same_field = [&](const TurnCommand& other) {
        return other.code == command.code && other.id == command.id;
    };
    // A run of friendly codes orders alliances, and its last is the ship's real code.
    const bool run = command.code == command_code::friendly_code &&
                     std::count_if(commands.begin(), commands.end(), same_field) > 1;
    if (command.data == received && !run) {
        std::erase_if(commands, same_field);
    } else if (const auto last = std::find_if(commands.rbegin(), commands.rend(), same_field);
               last != commands.rend()) {
        *last = command;
    } else {
        commands.insert(std::find_if(commands.begin(), commands.end(),
                                     [&](const TurnCommand& other) { return belongs_after(other, command); }),
                        command);
    }
}

} // namespace warpline
