#include "fleet/forecast.hpp"

#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "turn/assessment.hpp"

namespace warpline {
namespace {

std::vector<Warning> warnings_on(const World& world, const Ship& ship, const Trip& trip) {
    std::vector<Warning> warnings;
    for (const Concern concern : concerns_about(world, ship, trip).list()) {
        const bool later = concern == Concern::RunsDryLater;
        Warning& warning = warnings.emplace_back(Warning{concern, later ? trip.turn_count() : 1});
        warning.record = trip.turns[warning.turn - 1];
        if (const Failure* failure = failure_behind(warning.record, concern)) {
            warning.failure = *failure;
        }
        if (concern == Concern::MissesWell) {
            warning.missed = missed_planet(world, ship, warning.record);
        }
        warning.fixes = checked_fixes(world, ship, trip, concern);
        const Doubts doubts = later ? predict_trip(world, ship).doubts() : warning.record.doubts;
        // A chance of a mine hit says itself that it is no certainty.
        warning.is_estimate = concern != Concern::Mines && !doubts.empty();
    }
    return warnings;
}

} // namespace

std::vector<TurnRecord> predict_fleet(const World& world) {
    Turn turn(world, world.game().ships);
    turn.play();
    assess(turn);
    std::vector<TurnRecord> records;
    for (ShipTurn& each : turn.ships()) {
        records.push_back(std::move(each.record));
    }
    return records;
}

std::vector<Warning> warnings_for(const World& world, const Ship& ship) {
    return warnings_on(world, ship, predict_trip(world, ship));
}

std::vector<ShipForecast> forecast_fleet(const World& world) {
    const std::vector<TurnRecord> next = predict_fleet(world);
    std::vector<ShipForecast> forecasts(next.size());
    in_parallel(next.size(), [&](std::size_t i, unsigned /*worker*/) {
        const Ship& ship = world.game().ships[i];
        Trip trip = trace_trip(world, ship);
        trip.turns.front() = next[i];
        const bool arrives = trip.how == Trip::End::Arrived;
        forecasts[i] = {&ship, next[i], arrives ? std::optional(trip.turn_count()) : std::nullopt,
                        warnings_on(world, ship, trip)};
    });
    std::stable_sort(forecasts.begin(), forecasts.end(), [](const ShipForecast& a, const ShipForecast& b) {
        return !a.warnings.empty() &&
               (b.warnings.empty() || a.warnings.front().concern < b.warnings.front().concern);
    });
    return forecasts;
}

} // namespace warpline
