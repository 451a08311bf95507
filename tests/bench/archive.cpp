// Usage: bench-archive FILE.zip
// Writes a seeded, finished Planets.nu game for `warpline audit`: 100 turns of 1 MB for each of 11 players,
// as one ZIP. Each player has 100 ships, which end where the plain movement rule puts them.
#include "bench/sector.hpp"
#include "disk/zip.hpp"
#include "support/nu_turn.hpp"

#include <iostream>

#include <fmt/core.h>

namespace warpline::testing {
namespace {

/// Real turns owe their size to many short keys, most of which Warpline does not need.
std::string padded_turn(const SampleGame& game, Dice& dice) {
    nlohmann::json turn = nu_turn(game);
    for (const char* section : {"planets", "ships"}) {
        for (nlohmann::json& entry : turn[section]) {
            for (int key = 0; key < 70; ++key) {
                entry[fmt::format("unusedkey{}", key)] = dice.one_in(4) ? dice.between(0, 999) : 0;
            }
        }
    }
    return turn.dump();
}

void fly_on(SampleShip& ship, Dice& dice) {
    ship.reported_mass.reset();
    const Flight flight{.fuel_factor = standard_fuel_factor(ship.engine, {ship.warp}),
                        .warp = {ship.warp},
                        .mass = {reported_mass(ship)},
                        .fuel = {ship.fuel},
                        .waypoint = ship.waypoint};
    const Move move = predict_move(Host::Nu, flight);
    ship.position = ship.position + move.step;
    ship.fuel = move.fuel_left.value;
    const int hosts_mass = reported_mass(ship);
    ship.fuel = dice.between(100, 600);
    ship.waypoint = dice.offset(90);
    ship.reported_mass = hosts_mass;
}

void write_archive(const std::filesystem::path& file) {
    Dice dice(3);
    FileSet members;
    for (int player = 1; player <= 11; ++player) {
        SampleGame game{.player = player};
        for (const Position at : seeded_planets(500)) {
            game.planets.push_back({.id = static_cast<int>(game.planets.size()) + 1, .position = at});
        }
        for (int id = 1; id <= 100; ++id) {
            game.ships.push_back({.id = id, .hull = 17, .position = game.planets[id].position});
            game.contacts.push_back(
                {.id = 100 + id, .owner = 12, .position = game.planets[100 + id].position});
        }
        for (game.turn = 1; game.turn <= 100; ++game.turn) {
            members[fmt::format("player{}-turn{}.trn", player, game.turn)] = padded_turn(game, dice);
            for (SampleShip& ship : game.ships) {
                fly_on(ship, dice);
            }
        }
    }
    replace_file(file, zipped(members));
}

} // namespace
} // namespace warpline::testing

int main(int argc, char** argv) try {
    warpline::testing::write_archive(std::vector<std::string>(argv, argv + argc).at(1));
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nUsage: bench-archive FILE.zip\n";
    return 2;
}
