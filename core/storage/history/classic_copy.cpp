#include "storage/history/classic_copy.hpp"

#include "base/text.hpp"
#include "disk/gzip.hpp"
#include "formats/classic/file_names.hpp"

namespace warpline {
namespace {

constexpr std::size_t password_offset = 108;
constexpr std::size_t password_bytes = 20;

std::string little_endian(std::size_t value, int length) {
    std::string bytes;
    for (int i = 0; i < length; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string counted_bytes(const Records& records) {
    std::string bytes = little_endian(records.size(), 2);
    for (const ByteReader& record : records) {
        bytes += record.bytes();
    }
    return bytes;
}

std::uint32_t sum_of_bytes(const std::string& bytes) {
    return ByteReader({{}, bytes}).sum();
}

/// `file` with blanks in place of what players wrote, which has the tag "r" or none.
std::string without_letters(const ByteReader& file, const ByteReader& directory) {
    constexpr int shift = 13;
    std::string bytes(file.bytes());
    int total = 0;
    for (const ByteReader& entry : directory.counted_records(6, "a message's entry")) {
        const ByteReader text = file.part(entry.pointer(0), entry.i16(4), "a message");
        if ((total += text.size()) > file.size()) {
            reject("{}: damaged: the messages overlap", file.source());
        }
        const auto letter = [&](int i) { return i < text.size() ? text.u8(i) - shift : 0; };
        if (letter(0) != '(' || (letter(1) != '-' && letter(1) != 'o') || letter(2) == 'r') {
            bytes.replace(entry.pointer(0), text.size(), text.size(), static_cast<char>(' ' + shift));
        }
    }
    return bytes;
}

std::string cleaned_result(const File& result) {
    const ByteReader file(gunzipped(result, limits::classic_file_bytes));
    std::string bytes = without_letters(file, file.from(file.pointer(16), "the messages"));
    return bytes.replace(file.pointer(24) + password_offset, password_bytes, password_bytes, '\0');
}

/// Without the files and records that players and add-ons can send through the host.
std::string cleaned_util_file(File util) {
    constexpr int attached_file = 34;
    constexpr int file_part = 59;
    constexpr int last_of_phost = 255;
    const ByteReader file(std::move(util));
    std::string bytes;
    for (int at = 0; at + 4 <= file.size() && at + 4 + file.u16(at + 2) <= file.size();
         at += 4 + file.u16(at + 2)) {
        const int type = file.u16(at);
        const std::string_view record = file.raw(at, 4 + file.u16(at + 2));
        const bool names_settings = lower_case(record.substr(0, 17)).find("pconfig.src") != std::string::npos;
        if (type == attached_file || type == file_part ? names_settings : type <= last_of_phost) {
            bytes += record;
        } else if (type > last_of_phost) {
            bytes += little_endian(type, 2) + little_endian(0, 2); // that there was one makes estimates
        }
    }
    return bytes;
}

std::optional<File> result_of(const ClassicSource& source, const TurnStamp& stamp) {
    std::optional<File> result;
    Warnings known_already;
    attempt(known_already, {}, [&] {
        std::optional<File> file = source.named_result
                                       ? source.named_result
                                       : source.folders.front().read(result_name(stamp.player));
        if (file && read_result_file(*file).stamp == stamp) {
            result = std::move(file);
        }
    });
    return result;
}

/// Written from the records, because a turn file cannot be freed of its registration.
void add_unpacked_units(const TurnRecords& turn, FileSet& files) {
    const TurnStamp& stamp = turn.stamp;
    std::string sums;
    for (const auto& [stem, list] : {std::pair{"ship", &Units::ships}, std::pair{"pdata", &Units::planets},
                                     std::pair{"bdata", &Units::bases}}) {
        std::uint32_t sum = 0;
        for (const auto& [ending, units] :
             {std::pair{"dat", &turn.edited}, std::pair{"dis", &turn.received}}) {
            if (*units) {
                const std::string bytes = counted_bytes((**units).*list);
                files[fmt::format("game/{}{}.{}", stem, stamp.player, ending)] = bytes;
                sum += sum_of_bytes(bytes);
            }
        }
        sums += little_endian(sum, 4);
    }
    if (!turn.positions.empty()) {
        files[fmt::format("game/shipxy{}.dat", stamp.player)] = counted_bytes(turn.positions).substr(2);
    }
    std::string general(157, '\0');
    general.replace(0, stamp.timestamp.size(), stamp.timestamp);
    general.replace(106, 2, little_endian(stamp.player, 2));
    general.replace(129, sums.size(), sums);
    general.replace(153, 4, little_endian(stamp.turn, 2) + little_endian(sum_of_bytes(stamp.timestamp), 2));
    files[fmt::format("game/gen{}.dat", stamp.player)] = general;
}

/// What an unpacked folder has in place of the result. Clients sign these files with ten bytes that they make
/// from the password, so only the records are copied.
void add_unpacked_sightings(const TurnRecords& turn, const Folder& folder, FileSet& files) {
    const int player = turn.stamp.player;
    files[fmt::format("game/target{}.dat", player)] = counted_bytes(turn.targets);
    const std::string objects = fmt::format("kore{}.dat", player);
    if (const std::optional<File> file = turn.winplan ? folder.read(objects) : std::nullopt) {
        constexpr std::size_t extra_targets = 12726;
        std::string bytes = file->bytes;
        bytes.resize(extra_targets + turn.winplan->targets.size() * record_size::target);
        bytes.replace(2, 100, 100, '\0').replace(12706, 16, 16, '\0');
        files["game/" + objects] = std::move(bytes);
    }
    const std::string name = fmt::format("mdata{}.dat", player);
    if (std::optional<File> file = folder.read(name)) {
        const ByteReader messages(std::move(*file));
        files["game/" + name] = without_letters(messages, messages);
    }
}

/// The parent folder's files stay one level up, where only some of them count.
void add_rules_and_map(const ClassicSource& source, int player, FileSet& files) {
    for (const std::string name :
         {"hullspec.dat", "engspec.dat", "beamspec.dat", "torpspec.dat", "truehull.dat", "xyplan.dat",
          "planet.nm", "race.nm", "disttabl.dat", "shiplist.txt", "hullfunc.txt"}) {
        if (std::optional<File> own = read_first(source.folders, name)) {
            files["game/" + name] = std::move(own->bytes);
        } else if (std::optional<File> shared = source.parent.read(name)) {
            files[name] = std::move(shared->bytes);
        }
    }
    for (const std::string name : {"pconfig.src", "hconfig.hst", "friday.dat"}) {
        if (std::optional<File> file = read_first(source.folders, name)) {
            files["game/" + name] = std::move(file->bytes);
        }
    }
    const std::string explored = fmt::format("xyplan{}.dat", player);
    if (std::optional<File> file = source.folders.front().read(explored)) {
        files["game/" + explored] = std::move(file->bytes);
    }
    const std::string util = fmt::format("util{}.dat", player);
    if (std::optional<File> file = read_first(source.folders, util)) {
        files["game/" + util] = cleaned_util_file(std::move(*file));
    }
}

} // namespace

FileSet classic_turn_without_private_data(const ClassicSource& source, const LoadOptions& options) {
    const TurnRecords turn = choose_turn(source, options);
    const int player = turn.stamp.player;
    FileSet files;
    if (const std::optional<File> result = result_of(source, turn.stamp)) {
        files["game/" + result_name(player)] = cleaned_result(*result);
    } else {
        add_unpacked_sightings(turn, source.folders.front(), files);
    }
    if (turn.edited) {
        add_unpacked_units(turn, files);
    }
    if (std::string state = kept_client_state(turn); !state.empty()) {
        files[fmt::format("game/{}", kept_commands_name)] = std::move(state);
    }
    add_rules_and_map(source, player, files);
    return files;
}

} // namespace warpline
