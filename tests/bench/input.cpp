// Usage: bench-input flights|game|copies|legs COUNT
// Prints a seeded input:
//   flights  a table of COUNT flights
//   game     a Planets.nu turn with COUNT ships on half as many planets
//   copies   the Planets.nu turn from standard input, with each own ship COUNT times at its place
//   legs     a plan for the demo sector, in which 20 ships have COUNT waypoints each and too little fuel
#include "bench/sector.hpp"
#include "rules/movement.hpp"
#include "support/nu_turn.hpp"

#include <iostream>
#include <map>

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

void print_copies(int count) {
    constexpr int ids_per_copy = 1'000;
    nlohmann::json file = nlohmann::json::parse(std::cin);
    nlohmann::json& turn = file.contains("rst") ? file["rst"] : file;
    const nlohmann::json ships = turn["ships"];
    for (int offset = ids_per_copy; offset < count * ids_per_copy; offset += ids_per_copy) {
        for (nlohmann::json ship : ships) {
            if (ship["ownerid"] == turn["player"]["id"]) {
                ship["id"] = ship["id"].get<int>() + offset;
                ship["mission1target"] =
                    ship["mission1target"] == 0 ? 0 : ship["mission1target"].get<int>() + offset;
                turn["ships"].push_back(std::move(ship));
            }
        }
    }
    std::cout << file;
}

void print_legs(int count) {
    Dice dice(3);
    nlohmann::json plan{
        {"format", "warpline-plan"}, {"version", 3}, {"game", {{"kind", "demo"}, {"turn", 24}}}};
    for (int id = 101; id <= 120; ++id) {
        nlohmann::json ship{
            {"id", id},          {"what_if", true},         {"hull", 17}, {"engine", 9}, {"warp", 9},
            {"fuel", count / 3}, {"position", {1000, 1000}}};
        for (int leg = 0; leg < count; ++leg) {
            const Position to = Position{1000, 1000} + dice.offset(12);
            ship["waypoints"].push_back({to.x, to.y});
        }
        plan["ships"].push_back(std::move(ship));
    }
    std::cout << plan;
}

} // namespace
} // namespace warpline::testing

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    using namespace warpline::testing;
    const std::map<std::string, void (*)(int)> printers{
        {"flights", print_flights}, {"game", print_game}, {"copies", print_copies}, {"legs", print_legs}};
    printers.at(arguments.at(1))(std::stoi(arguments.at(2)));
} catch (const std::exception&) {
    std::cerr << "Usage: bench-input flights|game|copies|legs COUNT\n";
    return 2;
}
