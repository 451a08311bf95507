#include "formats/classic/classic_sections.hpp"

namespace warpline {

void read_pcc2_fleets(const ClassicFiles& files, Game& game) {
    constexpr std::string_view signature = "CCfleet\x1A";
    constexpr int entries_in_version_0 = 500;
    constexpr int leader_bits = 0x7FFF;
    attempt(game.warnings, "PCC2's fleets are not known", [&] {
        std::optional<File> file = files.spec_folders.front().read(fmt::format("fleet{}.cc", game.player));
        if (!file) {
            return;
        }
        const ByteReader fleets(std::move(*file));
        if (!fleets.bytes().starts_with(signature) || fleets.u8(8) > 1) {
            reject("{}: not a fleet file that Warpline can read", fleets.source());
        }
        const bool is_counted = fleets.u8(8) == 1;
        const Records entries = fleets.records(
            is_counted ? 11 : 9, is_counted ? fleets.u16(9) : entries_in_version_0, 2, "a ship's entry");
        std::map<int, std::vector<int>> members;
        for (const Ship& ship : game.ships) {
            members[ship.id <= std::ssize(entries) ? entries[ship.id - 1].u16(0) & leader_bits : 0].push_back(
                ship.id);
        }
        for (const auto& [leader, ids] : members) {
            if (leader == 0 || ids.size() < 2) {
                continue;
            }
            game.convoys.push_back({fmt::format("Fleet {}", leader), ids});
            for (const int id : ids) {
                game.fleet_leaders[id] = leader;
            }
        }
    });
}

} // namespace warpline
