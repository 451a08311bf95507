#include "solvers/tow_grid.hpp"

#include "trips/what_if.hpp"

namespace warpline {
namespace {

std::vector<Kilotons> even_samples(Kilotons most, int count) {
    const Kilotons step{most.value / count + 1};
    std::vector<Kilotons> samples;
    for (Kilotons sample; sample <= most; sample += step) {
        samples.push_back(sample);
    }
    return samples;
}

} // namespace

Outcome tow_outcome(const World& world, const Ship& ship, Kilotons load, Kilotons towed) {
    return delivery(trace_trip(world, own_course(world, with_fuel(towing(ship, towed), load))));
}

TowGrid tow_grid(const World& world, const Ship& ship, Kilotons most_load, Kilotons most_towed, int side,
                 const std::function<bool()>& cancelled) {
    TowGrid grid{even_samples(most_load, side), even_samples(most_towed, side)};
    for (const Kilotons load : grid.loads) {
        for (const Kilotons mass : grid.masses) {
            if (cancelled && cancelled()) {
                return {};
            }
            grid.outcomes.push_back(tow_outcome(world, ship, load, mass));
        }
    }
    return grid;
}

} // namespace warpline
