// One turn against the textbook calculation, on the same waypoints.
#include "bench/sector.hpp"
#include "support/ships.hpp"
#include "turn/phases.hpp"

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

struct Sample {
    Position from;
    Flight flight;
};

/// Too many for the processor to learn their branches.
constexpr unsigned sample_count = 32'768;

/// Transwarp at warp 9 with enough fuel. A fifth are sent to a planet within reach, and the others up to 420
/// ly anywhere, which is nearly always beyond it.
const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        Dice dice(512);
        const std::vector<Position> planets = seeded_planets(500);
        std::vector<Sample> made;
        for (unsigned i = 0; i < sample_count; ++i) {
            const bool to_planet = dice.one_in(5);
            const Offset waypoint = dice.offset(to_planet ? 57 : 300);
            const Position to = planets[i % 500] + dice.offset(to_planet ? 2 : 500);
            made.push_back({to + Offset{-waypoint.dx, -waypoint.dy},
                            {8100, {9}, false, dice.mass(400, 2000), 300_kt, 0_kt, waypoint}});
        }
        return made;
    }();
    return all;
}

template <typename Work>
void time_each_sample(benchmark::State& state, Work work) {
    const Sample* all = samples().data();
    unsigned next = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(work(all[next++ % sample_count]));
    }
}

void textbook_in_doubles(benchmark::State& state) {
    time_each_sample(state, [](const Sample& sample) {
        const Flight& flight = sample.flight;
        const double distance = length(flight.waypoint);
        const double reach = flight.warp.value * flight.warp.value;
        const double flown = std::min(distance, reach);
        const int burn = static_cast<int>(flight.fuel_factor * std::trunc(flight.mass.value / 10.0) *
                                          std::trunc(flown) / (10'000 * reach));
        const double share = distance > reach ? reach / distance : 1;
        return Move{
            {static_cast<int>(flight.waypoint.dx * share), static_cast<int>(flight.waypoint.dy * share)},
            {burn},
            flight.fuel - Kilotons{burn}};
    });
}
BENCHMARK(textbook_in_doubles);

void turn_in_empty_space(benchmark::State& state) {
    const MovementRules rules = movement_rules(all_hosts.at(state.range(0)));
    state.SetLabel(std::string(host_key(rules.host)));
    time_each_sample(state, [&](const Sample& sample) { return fly(rules, sample.flight); });
}
BENCHMARK(turn_in_empty_space)->DenseRange(0, 3);

void host_turn_with_500_wells(benchmark::State& state) {
    const World world(game_under(Host::THost, seeded_planets(500)));
    time_each_sample(state, [&](const Sample& sample) {
        const Passage passage{sample.flight, fly(world.rules().movement, sample.flight)};
        return std::pair(pulled_to(world, sample.from + passage.move.step, passage), passage.move.fuel_left);
    });
}
BENCHMARK(host_turn_with_500_wells);

void host_turn_with_500_wells_and_all_phases(benchmark::State& state) {
    const World world(game_under(Host::THost, seeded_planets(500)));
    Ship ship = ship_weighing(0_kt, 0_kt, {});
    time_each_sample(state, [&](const Sample& sample) {
        ship.position = sample.from;
        ship.orders.waypoint = sample.from + sample.flight.waypoint;
        ship.fuel = sample.flight.fuel;
        ship.design.fittings = sample.flight.mass - sample.flight.fuel;
        Turn turn(world, {&ship, 1});
        turn.play();
        return turn.ships().front().record.end;
    });
}
BENCHMARK(host_turn_with_500_wells_and_all_phases);

template <typename Distance>
void time_random_offsets(benchmark::State& state, Distance distance) {
    Dice dice(3);
    std::vector<Offset> offsets(1 << 16);
    std::generate(offsets.begin(), offsets.end(), [&] { return dice.offset(162); });
    unsigned next = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(distance(offsets[next++ % (1 << 16)]));
    }
}

void distance_by_sqrt(benchmark::State& state) {
    time_random_offsets(state, [](Offset offset) {
        return static_cast<int>(std::sqrt(offset.dx * offset.dx + offset.dy * offset.dy));
    });
}
BENCHMARK(distance_by_sqrt);

void distance_by_table(benchmark::State& state) {
    time_random_offsets(
        state, [&table = DistanceTable::built_in()](Offset offset) { return table.distance(offset).value; });
}
BENCHMARK(distance_by_table);

} // namespace
} // namespace warpline::testing
