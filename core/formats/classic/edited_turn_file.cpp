#include "formats/classic/edited_files.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/turn_file.hpp"

namespace warpline {
namespace {

constexpr int most_commands_for_host = 5'000;
constexpr std::string_view save_in_client = "save the turn once in your client";

/// The player's licence, which is only ever copied.
std::string checked_registration(std::string_view bytes, const std::string& source) {
    const ByteReader block({source, std::string(bytes)});
    std::uint32_t sum = 668;
    for (int word = 0; word < 50; ++word) {
        sum += block.u32(4 * word);
    }
    if (sum != block.u32(200)) {
        reject("{}: the checksum of its registration is wrong", source);
    }
    return std::string(bytes);
}

TurnFile sound_turn_file(const File& file) {
    TurnFile turn = read_turn_file(file);
    if (!turn.sums_hold) {
        reject("{}: its checksum is wrong: {}", file.name, save_in_client);
    }
    checked_registration(turn.registration, file.name);
    return turn;
}

std::string registration_at_hand(const Folder& folder, const std::optional<File>& stale, int player) {
    std::optional<std::string> of_key;
    if (const std::optional<File> key = folder.read("fizz.bin")) {
        of_key = checked_registration(ByteReader(*key).part(136, 204, "the registration").bytes(), key->name);
    }
    if (!stale || turn_file_stamp(*stale).player != player) {
        if (!of_key) {
            reject("there is no turn file or fizz.bin to copy the registration from: {}", save_in_client);
        }
        return *of_key;
    }
    std::string of_turn = sound_turn_file(*stale).registration;
    if (of_key && *of_key != of_turn) {
        reject("fizz.bin and the old {} have different registrations: {}", stale->name, save_in_client);
    }
    return of_turn;
}

/// It shows the host which players' turns were made together.
std::optional<std::string> shared_id_block(const Folder& folder, const TurnStamp& stamp) {
    for (int player = 1; player <= classic_players; ++player) {
        const std::optional<File> file = folder.read(turn_file_name(player));
        TurnFile other;
        Warnings not_ours;
        if (file && attempt(not_ours, "", [&] { other = read_turn_file(*file); }) &&
            other.timestamp == stamp.timestamp) {
            return other.id_block;
        }
    }
    return std::nullopt;
}

} // namespace

FileSet edited_turn_file(const Folder& folder, const TurnRecords& turn, std::span<const TurnCommand> commands,
                         Warnings& warnings) {
    const TurnStamp& stamp = turn.stamp;
    const Units& received = turn.received.value();
    const std::string name = turn_file_name(stamp.player);
    const std::optional<File> old = folder.read(name);
    TurnFile file{.player = stamp.player, .timestamp = stamp.timestamp, .signature = std::string(4, '\0')};
    if (old && belongs_to(*old, stamp)) {
        file = sound_turn_file(*old);
    } else {
        file.registration = registration_at_hand(folder, old, stamp.player);
        file.id_block = shared_id_block(folder, stamp).value_or("");
        warnings.push_back(
            fmt::format("the new {} is in DOS form, so the next result will lack Winplan's extra "
                        "reports; to avoid that, {}",
                        name, save_in_client));
    }
    if (const auto strangers = with_commands(received, stamp.player, file.commands, name).strangers;
        !strangers.empty()) {
        reject("{}: has orders for {}, which is not the player's in the result", name, strangers.front());
    }
    for (const TurnCommand& command : commands) {
        const UnitField& field = *unit_field(command.code);
        set_command(file, command,
                    find_unit(received, field.kind(), command.id)->raw(field.offset, field.size));
    }
    if (std::ssize(file.commands) > most_commands_for_host) {
        reject("{}: would have more than the {} commands that HOST takes", name, most_commands_for_host);
    }
    if (file.id_block.empty()) {
        file.id_block = std::string(4 * classic_players, '\0');
        file.id_block.replace(4 * (stamp.player - 1), 4, little_endian(turn_checksum(file), 4));
    }
    return {{name, write_turn_file(file)}};
}

} // namespace warpline
