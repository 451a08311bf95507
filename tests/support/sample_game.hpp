#pragma once

#include "data/standard_list.hpp"
#include "disk/disk.hpp"
#include "disk/folder.hpp"
#include "game/ship.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// A small game on the standard ship list, which classic_files.hpp and nu_turn.hpp write in each format.
namespace warpline::testing {

struct SampleShip {
    int id = 1;
    std::string name = "Courier";
    int hull = 15; ///< Small Deep Space Freighter: 30 kt, tank 200, hold 70
    int engine = 9;
    Position position{2000, 2000};
    Offset waypoint;
    std::vector<Position> later_waypoints; ///< Planets.nu only
    int warp = 9;
    int fuel = 100;
    Cargo cargo;
    int mission = 0; ///< HOST's number: 7 tow, 8 intercept, 9 special, 10 cloak
    int target = 0;
    std::string friendly_code = "abc";
    int damage = 0;
    int money = 0;
    int beam = 0;
    int beams = 0;
    int launcher = 0;
    int launchers = 0;
    int bays = 0;
    Transfer transfer;
    int unloads_at = 0;               ///< a planet's id
    std::optional<int> reported_mass; ///< the true one unless given
};

/// A Large Deep Space Freighter of 130 kt that stands still.
inline SampleShip idle_freighter(int id, int fuel, Kilotons supplies, Position at) {
    return {.id = id,
            .hull = 17,
            .position = at,
            .warp = 0,
            .fuel = fuel,
            .cargo = {.supplies = supplies},
            .mission = 1};
}

struct SampleContact {
    int id = 50;
    int owner = 2;
    std::string name = "Stranger";
    int hull = 16;
    Position position{2100, 2100};
    int mass = 250;
    int warp = 6;
    int heading = 90;
};

struct SamplePlanet {
    int id = 1;
    std::string name = "Home";
    Position position{2000, 2000};
    int owner = 0; ///< the surface is reported if this is the player
    int fuel = 0;
    int supplies = 0;
    std::optional<int> base_mission; ///< gives it a starbase
};

struct SampleMinefield {
    int id = 1;
    int owner = 2;
    Position centre{2200, 2000};
    int radius = 30;
    bool web = false;
};

struct SampleStorm {
    int id = 1;
    Position centre{1500, 1500};
    int radius = 80;
    int voltage = 51;
    int warp = 6;
    int heading = 45;
};

struct SampleGame {
    int turn = 10;
    int player = 1;
    std::vector<SampleShip> ships;
    std::vector<SampleContact> contacts;
    std::vector<SamplePlanet> planets;
    std::vector<SampleMinefield> minefields;
    std::vector<SampleStorm> storms;
    std::vector<std::string> messages; ///< classic files only; lines end in CR
};

/// A message that settles which host it is.
inline const std::string host_version_message = "(-c0000)\rHost Version 3.22.040\r";

/// One or two of everything.
inline SampleGame small_game() {
    return {.ships = {{.id = 1, .waypoint = {30, 40}, .cargo = {1_kt, 2_kt, 3_kt, 4_kt, 5_kt}, .money = 60},
                      {.id = 2,
                       .name = "Tug",
                       .hull = 46,
                       .engine = 8,
                       .waypoint = {-70, 0},
                       .warp = 7,
                       .cargo = {.ammunition = 20_kt},
                       .mission = 7,
                       .target = 1,
                       .friendly_code = "m k",
                       .damage = 12,
                       .beam = 4,
                       .beams = 4,
                       .launcher = 6,
                       .launchers = 4}},
            .contacts = {SampleContact{}},
            .planets = {{.owner = 1, .fuel = 500, .supplies = 70, .base_mission = 1},
                        {.id = 7, .name = "Far Shore", .position = {2030, 2040}}},
            .minefields = {SampleMinefield{}, {.id = 4, .owner = 1, .centre = {1900, 1900}, .radius = 20}},
            .storms = {SampleStorm{}}};
}

inline int reported_mass(const SampleShip& ship) {
    const ShipList& list = standard_ship_list();
    const auto mass_of = [](const auto& items, int id) {
        const auto* item = find_id(items, id);
        return item != nullptr ? item->mass.value : 0;
    };
    return ship.reported_mass.value_or(
        mass_of(list.hulls, ship.hull) + ship.beams * mass_of(list.beams, ship.beam) +
        ship.launchers * mass_of(list.launchers, ship.launcher) + ship.fuel + ship.cargo.total().value);
}

/// The files of both; where they share a name, that of `more`.
inline FileSet with_files(FileSet files, FileSet more) {
    more.merge(files);
    return more;
}

/// Returns `folder`, which is created if need be.
inline std::filesystem::path write_files(const std::filesystem::path& folder, const FileSet& files) {
    std::filesystem::create_directories(folder);
    for (const auto& [name, bytes] : files) {
        replace_file(folder / name, bytes);
    }
    return folder;
}

} // namespace warpline::testing
