#include "solvers/threats.hpp"
#include "storage/load_game.hpp"
#include "support/dice.hpp"
#include "support/sample_folder.hpp"

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

/// Each further copy of a ship, own or foreign, stands up to 100 ly from the real one on each axis.
Game with_copies_of_ships(Game game, int copies) {
    constexpr int ids_apart = 10'000;
    Dice dice(12);
    const std::vector<Ship> ships = game.ships;
    const std::vector<Contact> contacts = game.contacts;
    for (int copy = 1; copy < copies; ++copy) {
        for (Ship ship : ships) {
            ship.id += copy * ids_apart;
            ship.position = ship.position + dice.offset(100);
            game.ships.push_back(ship);
        }
        for (Contact contact : contacts) {
            contact.id += copy * ids_apart;
            contact.position = contact.position + dice.offset(100);
            game.contacts.push_back(contact);
        }
    }
    return game;
}

/// Friends count too, so that every foreign ship is followed.
void threats_in_a_real_game(benchmark::State& state) {
    if (!std::filesystem::exists(sample("games"))) {
        state.SkipWithError("the sample games are missing");
        return;
    }
    const World world(
        with_copies_of_ships(load_game(sample("games") / "nu-628580", {}), static_cast<int>(state.range(1))));
    const ThreatQuestion question{static_cast<int>(state.range(0)), all_contacts(world)};
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(find_threats(world, question));
    }
    state.counters["foreign_ships"] = static_cast<double>(question.attackers.size());
}
BENCHMARK(threats_in_a_real_game)
    ->ArgNames({"turns", "copies"})
    ->ArgsProduct({{1, 3}, {1, 10}})
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace

} // namespace warpline::testing
