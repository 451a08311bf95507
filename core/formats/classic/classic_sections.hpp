#pragma once

#include "formats/classic/charset.hpp"
#include "formats/classic/digests.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/hull_functions.hpp"
#include "formats/classic/turn_records.hpp"
#include "formats/classic/util_file.hpp"
#include "game/game.hpp"

#include <span>

// The parts of a HOST or PHost game. Each needs those before it, and the game's player and ship list.
namespace warpline {

inline constexpr int classic_planets = 500;

struct ClassicFiles {
    const TurnRecords& turn;
    const UtilFile& util;
    std::span<const Folder> spec_folders; ///< the game's own comes first
    const Charset& charset;
    HostDigests digests;
};

struct RaceNames {
    std::map<int, std::string> short_names;
    std::map<int, std::string> adjectives; ///< as messages have them: in lower case, and not decoded
};

RaceNames read_race_names(const ClassicFiles& files, Warnings& warnings);
void read_classic_planets(const ClassicFiles& files, Game& game);
/// `true_owners` are by ship, and the game has each of them.
void read_classic_ships(const ClassicFiles& files, const std::map<int, int>& true_owners, Game& game);
void read_pcc2_fleets(const ClassicFiles& files, Game& game);
/// `functions` are by true owner, and under 0 the player's.
void read_ship_abilities(const UtilFile& util, const std::map<int, HullFunctions>& functions, Game& game);
void read_classic_contacts(const ClassicFiles& files, Game& game);
/// `special_races` are those of players 1, 2, ..., where a short list repeats its last.
void read_classic_neighbours(const ClassicFiles& files, const RaceNames& races,
                             const std::vector<int>& special_races, Game& game);
void read_classic_map_objects(const ClassicFiles& files, const RaceNames& races, Game& game);

/// Each warns of a file that is not the host's, and marks the game.
void check_map_digest(const ByteReader& map, const HostDigests& digests, Game& game);
void check_ship_list_digests(const ClassicFiles& files, Game& game);
void check_map_by_the_ships(Game& game);

} // namespace warpline
