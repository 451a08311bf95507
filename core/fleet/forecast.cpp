#include "fleet/forecast.hpp"

#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "turn/assessment.hpp"

namespace warpline {
namespace {

std::vector<Warning> warnings_on(const World& world, const Ship& ship, const Trip& trip) {
    std::vector<Warning> warnings;
    for (const Concern concern : concerns_about(world, ship, trip).list()) {
        Warning& warning = warnings.emplace_back(Warning{concern, turn_of(trip, concern)});
        warning.danger = danger_behind(trip, concern);
        warning.record = trip.turns[std::min(warning.turn, trip.turn_count()) - 1];
        if (const Failure* failure = failure_behind(warning.record, concern)) {
            warning.failure = *failure;
        }
        if (concern == Concern::MissesWell) {
            warning.missed = missed_planet(world, ship, warning.record);
        }
        if (is_a_note(concern)) {
            continue;
        }
        warning.fixes = checked_fixes(world, ship, trip, concern);
        // A danger's words say themselves how sure it is.
        if (!warning.danger && concern != Concern::Mines) {
            const TripDetail until_then{.assessed_turns = warning.turn, .most_turns = warning.turn};
            warning.is_estimate =
                !(warning.turn > 1 ? predict_trip(world, Party(world, ship), until_then).doubts()
                                   : warning.record.doubts)
                     .empty();
        }
    }
    return warnings;
}

} // namespace

std::vector<TurnRecord> predict_fleet(const World& world) {
    Turn turn(world, world.game().ships);
    Assessor(turn).play();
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
        Trip trip = predict_trip(world, Party(world, ship), {.assessed_turns = 0});
        trip.turns.front() = next[i];
        const bool arrives = trip.how == Trip::End::Arrived;
        forecasts[i] = {&ship,
                        next[i],
                        arrives ? std::optional(trip.turn_count()) : std::nullopt,
                        warnings_on(world, ship, trip),
                        {},
                        trip.dangers()};
        std::vector<Warning>& warnings = forecasts[i].warnings;
        const auto notes = std::find_if(warnings.begin(), warnings.end(),
                                        [](const Warning& each) { return is_a_note(each.concern); });
        forecasts[i].notes.assign(notes, warnings.end());
        warnings.erase(notes, warnings.end());
    });
    std::stable_sort(forecasts.begin(), forecasts.end(), [](const ShipForecast& a, const ShipForecast& b) {
        return !a.warnings.empty() &&
               (b.warnings.empty() || a.warnings.front().concern < b.warnings.front().concern);
    });
    return forecasts;
}

} // namespace warpline
