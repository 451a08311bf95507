#include "storage/load_game.hpp"
#include "support/advice.hpp"
#include "support/sample_folder.hpp"

#include <chrono>

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

/// A probe to each of the first ten planets that are 750 to 1,050 ly away.
void route_of_three_jumps(benchmark::State& state) {
    if (!std::filesystem::exists(sample("games"))) {
        state.SkipWithError("the sample games are missing");
        return;
    }
    const World world(load_game(sample("games/nu-628580"), {}));
    const Ship& probe = *find_id(world.game().ships, 174);
    std::vector<Position> goals;
    for (const Planet& planet : world.game().planets) {
        const double distance = length(world.space().way(probe.position, planet.position));
        if (distance >= 750 && distance <= 1'050 && goals.size() < 10) {
            goals.push_back(planet.position);
        }
    }
    for ([[maybe_unused]] auto _ : state) {
        for (const Position to : goals) {
            const auto start = std::chrono::steady_clock::now();
            const Answer front = advise_the_least(world, probe, {.destination = to, .jumps = true});
            const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
            state.counters["slowest_s"] = std::max(state.counters["slowest_s"].value, time.count());
            if (front.options.empty()) {
                continue;
            }
            const Option& fastest = front.options.front();
            state.counters["of_three_jumps"].value +=
                std::ranges::count_if(
                    fastest.trip().turns,
                    [](const TurnRecord& turn) { return turn.events.has(Event::Jumped); }) == 3
                    ? 1
                    : 0;
            state.counters["proven"].value += fastest.is_optimal() ? 1 : 0;
        }
    }
}
BENCHMARK(route_of_three_jumps)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace warpline::testing
