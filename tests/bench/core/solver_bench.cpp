#include "bench/sector.hpp"
#include "solvers/reach.hpp"
#include "solvers/towing.hpp"
#include "support/routes.hpp"
#include "support/ships.hpp"

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

/// The mean over 64 seeded one-turn trips of a Meteor.
template <typename Solve>
void time_robbers(benchmark::State& state, Solve solve) {
    const World world(game_under(Host::THost));
    Dice dice(4);
    std::vector<Ship> robbers(64);
    std::generate(robbers.begin(), robbers.end(), [&] {
        const Kilotons fuel = dice.mass(1, 285);
        return ship_of_hull(hulls::meteor, fuel, Position{} + dice.offset(100));
    });
    unsigned next = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(solve(world, robbers[next++ % 64]));
    }
}

void tow_for_one_turn(benchmark::State& state) {
    time_robbers(state, tow_masses);
}
BENCHMARK(tow_for_one_turn)->Unit(benchmark::kMicrosecond);

void load_for_one_turn(benchmark::State& state) {
    time_robbers(state, [](const World& world, const Ship& ship) {
        return fuel_loads(world, ship, MassRange{900_kt, 1500_kt});
    });
}
BENCHMARK(load_for_one_turn)->Unit(benchmark::kMicrosecond);

void gravitonic_reach(benchmark::State& state) {
    const World world(game_under(Host::THost, seeded_planets(500)));
    const Ship ship = placed(ship_of_hull(hulls::meteor, 200_kt), {2000, 2000});
    const ReachOptions options{.warp = state.range(0) == 0 ? std::nullopt : std::optional(Warp{9})};
    state.SetLabel(options.warp ? "warp 9" : "any warp");
    for ([[maybe_unused]] auto _ : state) {
        state.counters["cells"] = static_cast<double>(reach(world, ship, options).cells().size());
    }
}
BENCHMARK(gravitonic_reach)->Arg(9)->Arg(0)->Unit(benchmark::kMillisecond);

void route_of_1000_ly(benchmark::State& state) {
    const World world(game_under(Host::THost, seeded_planets(500)));
    const Engine& engine = standard_engine(static_cast<int>(state.range(0)));
    const Ship ship = placed(ship_weighing(500_kt, 0_kt, {}, engine.id), {1500, 1700});
    state.SetLabel(engine.name);
    for ([[maybe_unused]] auto _ : state) {
        state.counters["routes"] =
            static_cast<double>(find_routes(world, ship, {.destination = {2300, 2300}}).options.size());
    }
}
BENCHMARK(route_of_1000_ly)->Arg(9)->Arg(6)->Unit(benchmark::kMillisecond);

/// A loaded Large Deep Space Freighter between planets 80 to 300 ly apart, with the deadline that the
/// engine's best warp meets. Reports the mean share of the load that the route saves against the best
/// constant warp.
void saving_over_constant_warp(benchmark::State& state) {
    constexpr int trips = 100;
    const std::vector<Position> planets = seeded_planets(500);
    const World world(game_under(Host::THost, planets));
    const Engine& engine = standard_engine(static_cast<int>(state.range(0)));
    state.SetLabel(engine.name);
    for ([[maybe_unused]] auto _ : state) {
        Dice dice(5);
        double saved = 0;
        int optimal = 0;
        for (int done = 0; done < trips;) {
            const Position from = planets[dice.between(0, 499)];
            const Position to = planets[dice.between(0, 499)];
            if (length(to - from) < 80 || length(to - from) > 300) {
                continue;
            }
            Ship ship = at_warp(placed(ship_of_hull(hulls::large_freighter, 0_kt, to), from), {engine.id});
            ship.design.set_engine(engine);
            ship.cargo.clans = dice.mass(0, 1200);
            const int deadline = trace_trip(world, with_fuel(ship, ship.design.tank)).turn_count();
            const Option route =
                find_routes(world, ship, {.destination = to, .max_turns = deadline}).options.back();
            saved += 1 - 1.0 * route.cost.value / route.constant_warp.value().cost.value;
            optimal += route.is_optimal() ? 1 : 0;
            ++done;
        }
        state.counters["saved_percent"] = 100 * saved / trips;
        state.counters["optimal_percent"] = 100.0 * optimal / trips;
    }
}
BENCHMARK(saving_over_constant_warp)->Arg(9)->Arg(6)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace warpline::testing
