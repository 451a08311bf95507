#include "fleet/fleet_fixes.hpp"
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

/// From the game's files to its cards, and on to all their fixes.
void inbox(benchmark::State& state, const char* game) {
    if (!std::filesystem::exists(sample("games"))) {
        state.SkipWithError("the sample games are missing");
        return;
    }
    for ([[maybe_unused]] auto _ : state) {
        const auto start = std::chrono::steady_clock::now();
        const World world(load_game(sample(game), {.spec_dir = sample("games/standard-list")}));
        const Lookout lookout(world);
        Inbox found = inbox_of(lookout);
        const std::chrono::duration<double, std::milli> until_cards =
            std::chrono::steady_clock::now() - start;
        find_fixes(found, lookout);
        state.counters["cards_ms"] = until_cards.count();
        state.counters["cards"] = static_cast<double>(found.cards.size());
        state.counters["with_a_fix"] = static_cast<double>(std::ranges::count_if(
            found.cards, [&](const Card& card) { return !found.fixes_of(card).empty(); }));
    }
}

void by_the_clock(benchmark::internal::Benchmark* run) {
    run->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(inbox, host_1996, "games/host-1996")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, nu_628580, "games/nu-628580")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, nu_647941, "games/nu-647941")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, nu_100282, "games/nu-older/100282-p6-t102.json.gz")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, nu_21094, "games/nu-older/21094-p3-t91.json.gz")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, nu_94061, "games/nu-older/94061-p11-t167.json.gz")->Apply(by_the_clock);
BENCHMARK_CAPTURE(inbox, all_ships_moving, "cases/all-ships-moving.json.gz")->Apply(by_the_clock);

} // namespace

} // namespace warpline::testing
