// Usage: bench-input flights|game COUNT
// Prints a seeded table of COUNT flights, or a Planets.nu turn with COUNT ships on half as many planets.
#include "bench/sector.hpp"
#include "rules/movement.hpp"
#include "support/nu_turn.hpp"

#include <iostream>

#include <fmt/core.h>

namespace warpline::testing {
namespace {

void print_flights(int count) {
    Dice dice(1);
    fmt::print("host,engine,warp,gravitonic,mass,fuel,tow_mass,dx,dy\n");
    for (int i = 0; i < count; ++i) {
        const Flight flight = dice.flight();
        fmt::print("{},{},{},{:d},{},{},{},{},{}\n", host_key(all_hosts[i % 4]), dice.between(1, 9),
                   flight.warp.value, flight.gravitonic, flight.mass.value, flight.fuel.value,
                   flight.towed.value, flight.waypoint.dx, flight.waypoint.dy);
    }
}

void print_game(int ships) {
    Dice dice(2);
    SampleGame game;
    for (const Position at : seeded_planets(ships / 2)) {
        game.planets.push_back(
            {.id = static_cast<int>(game.planets.size()) + 1, .position = at, .owner = 1, .fuel = 300});
    }
    // Of each ten ships one tows its neighbour, and two are the ends of a chunnel. A code has three digits.
    for (int id = 1; id <= ships; ++id) {
        const bool chunnels = id % 10 == 1 || id % 10 == 3;
        const int mate = (id + 2) % 1000;
        game.ships.push_back({.id = id,
                              .hull = chunnels ? 56 : 17,
                              .position = game.planets[(id - 1) / 2].position,
                              .waypoint = chunnels ? Offset{} : dice.offset(250),
                              .warp = chunnels ? 0 : dice.between(5, 9),
                              .fuel = dice.between(1, 400),
                              .mission = id % 10 == 0 ? 7 : 1,
                              .target = id - 1,
                              .friendly_code = id % 10 == 1 ? fmt::format("{:03}", mate) : "abc"});
    }
    std::cout << nu_turn(game);
}

} // namespace
} // namespace warpline::testing

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    (arguments.at(1) == "game" ? warpline::testing::print_game
                               : warpline::testing::print_flights)(std::stoi(arguments.at(2)));
} catch (const std::exception&) {
    std::cerr << "Usage: bench-input flights|game COUNT\n";
    return 2;
}
