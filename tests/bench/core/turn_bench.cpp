// One turn against the textbook calculation, on the same 512 waypoints.
#include "bench/sector.hpp"
#include "support/ships.hpp"
#include "turn/passage.hpp"

#include <benchmark/benchmark.h>

namespace warpline::testing {
namespace {

struct Sample {
    Position from;
    Flight flight;
};

/// Transwarp at warp 9 with enough fuel. Half are sent to a planet within reach, and half up to 170 ly
/// anywhere.
const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        Dice dice(512);
        const std::vector<Position> planets = seeded_planets(500);
        std::vector<Sample> made;
        for (int i = 0; i < 512; ++i) {
            const Offset waypoint = dice.offset(dice.one_in(2) ? 57 : 120);
            const Position to = planets[i % 500] + dice.offset(squared_length(waypoint) <= 81 * 81 ? 2 : 500);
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
        benchmark::DoNotOptimize(work(all[next++ % 512]));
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
        return std::pair(end_of(world, sample.from, passage), passage.move.fuel_left);
    });
}
BENCHMARK(host_turn_with_500_wells);

void host_turn_with_500_wells_and_all_phases(benchmark::State& state) {
    const World world(game_under(Host::THost, seeded_planets(500)));
    Turn turn(world, {ship_weighing(0_kt, 0_kt, {})});
    Ship& ship = turn.ships().front().ship;
    time_each_sample(state, [&](const Sample& sample) {
        ship.position = sample.from;
        ship.orders.waypoint = sample.from + sample.flight.waypoint;
        ship.fuel = sample.flight.fuel;
        ship.design.fittings = sample.flight.mass - sample.flight.fuel;
        turn.play();
        return ship.position;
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
