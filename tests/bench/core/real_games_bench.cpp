#include "base/error.hpp"
#include "routing/route.hpp"
#include "storage/load_game.hpp"
#include "support/dice.hpp"
#include "support/sample_folder.hpp"

#include <chrono>
#include <deque>

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

RouteRequest mixed_request(Dice& dice, Position destination, double distance) {
    RouteRequest request{.destination = destination};
    if (dice.one_in(2)) {
        request.max_turns = static_cast<int>(distance / 81) + dice.between(1, 5);
    }
    request.fixed_fuel = dice.one_in(4);
    request.arrive_empty = dice.one_in(10);
    request.reserve = dice.one_in(4) ? dice.mass(0, 50) : 1_kt;
    if (dice.one_in(5)) {
        request.max_risk = std::array{0.0, 0.05, 0.1, 0.25}[dice.between(0, 3)];
    }
    request.orbit = dice.one_in(6);
    request.refuel = dice.one_in(6);
    return request;
}

/// Any own ship to any planet 20 to 400 ly away. A ship that cannot hold its tow is refused, and not counted.
void routes_in_real_games(benchmark::State& state) {
    constexpr int requests = 500;
    if (!std::filesystem::exists(sample("games"))) {
        state.SkipWithError("the sample games are missing");
        return;
    }
    std::deque<World> worlds;
    for (const char* name :
         {"nu-628580", "nu-647941", "nu-older/21094-p3-t91.json.gz", "nu-older/100282-p6-t102.json.gz",
          "nu-older/94061-p11-t167.json.gz", "host-1996", "phost-titan"}) {
        worlds.emplace_back(load_game(sample("games") / name, {.spec_dir = sample("games/standard-list")}));
    }
    for ([[maybe_unused]] auto _ : state) {
        Dice dice(static_cast<unsigned>(state.range(0)));
        std::vector<double> seconds;
        std::vector<RouteFront> fronts;
        while (fronts.size() < requests) {
            const World& world = worlds[fronts.size() % worlds.size()];
            const auto any_of = [&](const auto& items) {
                return items[dice.between(0, static_cast<int>(items.size()) - 1)];
            };
            const Ship ship = any_of(world.game().ships);
            const Position to = any_of(world.game().planets).position;
            const double distance = length(world.space().way(ship.position, to));
            if (distance < 20 || distance > 400) {
                continue;
            }
            try {
                const auto start = std::chrono::steady_clock::now();
                fronts.push_back(find_routes(world, ship, mixed_request(dice, to, distance)));
                seconds.push_back(
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            } catch (const InputError&) {
                ++state.counters["refused"].value;
            }
        }
        double routes = 0;
        double proven = 0;
        for (const RouteFront& front : fronts) {
            routes += static_cast<double>(front.routes.size());
            proven +=
                static_cast<double>(std::count_if(front.routes.begin(), front.routes.end(),
                                                  [](const Route& route) { return route.is_optimal(); }));
            state.counters["gave_up_percent"].value +=
                front.verdict == RouteFront::Verdict::GaveUp ? 100.0 / requests : 0;
            state.counters["mispredicted"].value += front.unproven.misprediction ? 1 : 0;
        }
        std::sort(seconds.begin(), seconds.end());
        state.counters["proven_percent"] = 100 * proven / routes;
        state.counters["median_s"] = seconds[requests / 2];
        state.counters["p99_s"] = seconds[requests * 99 / 100 - 1];
        state.counters["slowest_s"] = seconds.back();
    }
}
BENCHMARK(routes_in_real_games)->ArgName("seed")->Arg(1)->Arg(2)->Iterations(1)->Unit(benchmark::kSecond);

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
            const RouteFront front = advise_routes(world, probe, {.destination = to, .jumps = true});
            const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
            state.counters["slowest_s"] = std::max(state.counters["slowest_s"].value, time.count());
            if (front.routes.empty()) {
                continue;
            }
            const Route& fastest = front.routes.front();
            state.counters["of_three_jumps"].value +=
                std::ranges::count_if(
                    fastest.trip.turns,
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
