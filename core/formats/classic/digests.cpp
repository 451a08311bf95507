#include "formats/classic/digests.hpp"

#include "base/text.hpp"
#include "formats/classic/classic_sections.hpp"

#include <array>

namespace warpline {
namespace {

constexpr std::array<std::uint32_t, 256> digest_table = [] {
    constexpr std::uint32_t polynomial = 0x10811;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t x = byte;
        for (int bit = 0; bit < 8; ++bit) {
            x = (x % 2 == 1 ? x ^ polynomial : x) / 2;
            table[byte] += (x + 1) * polynomial;
        }
    }
    return table;
}();

struct DigestedFile {
    const char* name;
    std::size_t bytes;
    std::uint32_t HostDigests::*digest;
    std::uint32_t standard;
};

constexpr std::array<DigestedFile, 4> digested_files{{
    {"hullspec.dat", 6300, &HostDigests::hulls, 0x7ED7699E},
    {"engspec.dat", 594, &HostDigests::engines, 0xC9FFADD7},
    {"beamspec.dat", 360, &HostDigests::beams, 0xA3B33229},
    {"torpspec.dat", 380, &HostDigests::launchers, 0x945A6730},
}};

constexpr std::string_view where_files_belong = "in its folder, or name the folder that has them";

bool contradicts(const File& file, const DigestedFile& kind, std::uint32_t hosts) {
    // How PHost digests another number of hulls is not known, so such a list is wrong for certain only if the
    // host has the standard one.
    constexpr std::size_t hull_bytes = 60;
    const bool unusual_length =
        kind.digest == &HostDigests::hulls && file.bytes.size() / hull_bytes != kind.bytes / hull_bytes;
    return (!unusual_length || hosts == kind.standard) &&
           phost_digest(std::string_view(file.bytes).substr(0, kind.bytes)) != hosts;
}

void warn_of_digest(std::string_view file, Warnings& warnings) {
    warnings.push_back(
        fmt::format("{} is not the one that the host used, by PHost's digest: put the game's files {}", file,
                    where_files_belong));
}

} // namespace

std::uint32_t phost_digest(std::string_view bytes) {
    std::uint32_t digest = 0;
    for (const char byte : bytes) {
        digest += digest_table[(digest ^ static_cast<unsigned char>(byte)) % 256] + digest / 65536;
    }
    return digest;
}

void check_ship_list_digests(const ClassicFiles& files, Game& game) {
    std::vector<std::string> missing;
    for (const DigestedFile& kind : digested_files) {
        const std::uint32_t hosts = files.digests.*kind.digest;
        const std::optional<File> file = read_first(files.spec_folders, kind.name);
        if (hosts == 0) {
            // The masses that the host reports vouch for the rest.
            game.ship_list_missing |=
                !file && (kind.digest == &HostDigests::engines || kind.digest == &HostDigests::hulls);
            continue;
        }
        if (file && contradicts(*file, kind, hosts)) {
            game.wrong_ship_list = true;
            warn_of_digest(file->name, game.warnings);
        } else if (!file && hosts != kind.standard) {
            missing.emplace_back(kind.name);
        }
    }
    if (!missing.empty()) {
        game.wrong_ship_list = true;
        game.warnings.push_back(
            fmt::format("the host has its own {}, but the standard list is used: put the game's files {}",
                        joined(missing, ", "), where_files_belong));
    }
}

void check_map_digest(const ByteReader& map, const HostDigests& digests, Game& game) {
    std::string positions;
    for (const ByteReader& planet : map.records(0, classic_planets, 6, "a planet")) {
        positions.append(planet.raw(0, 4)).append(2, '\0'); // the third word does not count
    }
    if (digests.map != 0 && phost_digest(positions) != digests.map) {
        game.wrong_map = true;
        warn_of_digest(map.source(), game.warnings);
    }
}

} // namespace warpline
