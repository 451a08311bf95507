#include "groups/groups.hpp"
#include "storage/load_game.hpp"
#include "support/dice.hpp"
#include "support/sample_folder.hpp"

#include <algorithm>
#include <benchmark/benchmark.h>
#include <chrono>

namespace warpline::testing {
namespace {

const World* serada(benchmark::State& state) {
    if (!std::filesystem::exists(sample("games"))) {
        state.SkipWithError("the sample games are missing");
        return nullptr;
    }
    static const World world(load_game(sample("games/nu-628580")));
    return &world;
}

template <typename Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void report_times(benchmark::State& state, std::vector<double> seconds) {
    std::sort(seconds.begin(), seconds.end());
    state.counters["median_s"] = seconds[seconds.size() / 2];
    state.counters["slowest_s"] = seconds.back();
}

/// Eight ships that are 300 to 450 ly from a planet, for 20 planets. Most such groups lack the fuel, unless
/// their tanks are filled.
void meetings_of_eight(benchmark::State& state) {
    const World* real = serada(state);
    for ([[maybe_unused]] auto _ : state) {
        Game game = real->game();
        for (Ship& ship : game.ships) {
            ship.fuel = state.range() != 0 ? ship.design.tank : ship.fuel;
        }
        const World world(game);
        Dice dice(1);
        std::vector<double> seconds;
        std::map<std::string, double> sums;
        while (seconds.size() < 20) {
            const Position goal =
                game.planets[dice.between(0, static_cast<int>(game.planets.size()) - 1)].position;
            std::vector<int> ships;
            for (const Ship& ship : game.ships) {
                if (const double distance = length(world.space().way(ship.position, goal));
                    distance >= 300 && distance <= 450) {
                    ships.push_back(ship.id);
                }
            }
            while (ships.size() > 8) {
                ships.erase(ships.begin() + dice.between(0, static_cast<int>(ships.size()) - 1));
            }
            if (ships.size() < 8) {
                continue;
            }
            Answer answer;
            seconds.push_back(seconds_for([&] { answer = find_meetings(world, ships, {goal}, {}); }));
            state.counters["without_a_plan"].value += answer.options.empty() ? 1 : 0;
            for (const Option& plan : answer.options) {
                sums["plans"] += 1;
                sums["bounded"] += plan.lower_bound > 0_kt ? 1 : 0;
                sums["gap"] += plan.lower_bound > 0_kt
                                   ? 100.0 * (plan.cost - plan.lower_bound).value / plan.cost.value
                                   : 0;
                if (const std::optional<ConstantWarp> plain = plan.constant_warp) {
                    sums["compared"] += 1;
                    sums["saving"] +=
                        100.0 * (plain->cost - plan.cost).value / std::max(1, plain->cost.value);
                }
            }
        }
        report_times(state, seconds);
        state.counters["plans"] = sums["plans"];
        state.counters["plans_that_constant_warps_match"] = sums["compared"];
        state.counters["saving_percent"] = sums["saving"] / std::max(1.0, sums["compared"]);
        state.counters["plans_with_a_bound"] = sums["bounded"];
        state.counters["above_bound_percent"] = sums["gap"] / std::max(1.0, sums["bounded"]);
    }
}
BENCHMARK(meetings_of_eight)->ArgName("full_tanks")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

/// Each of 20 ships, put up to 200 ly off its place with a few kilotons or none.
void rescues_among_the_fleet(benchmark::State& state) {
    const World* real = serada(state);
    for ([[maybe_unused]] auto _ : state) {
        Dice dice(1);
        std::vector<double> seconds;
        while (seconds.size() < 20) {
            Game game = real->game();
            Ship& ship = game.ships[dice.between(0, static_cast<int>(game.ships.size()) - 1)];
            ship.position = ship.orders.waypoint = real->space().fold(ship.position + dice.offset(200));
            ship.fuel = dice.one_in(2) ? 0_kt : dice.mass(1, 5);
            const int id = ship.id;
            const World world(std::move(game));
            Answer answer;
            seconds.push_back(seconds_for([&] { answer = find_rescues(world, id, {}, {}); }));
            state.counters["without_a_plan"].value += answer.verdict == Verdict::GaveUp ? 1 : 0;
        }
        report_times(state, seconds);
    }
}
BENCHMARK(rescues_among_the_fleet)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace warpline::testing
