#include "fleet/forecast.hpp"

#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "fleet/fleet_fixes.hpp"

namespace warpline {
namespace {

std::optional<int> turns_to_go(const Trip& trip) {
    return trip.how == Trip::End::Arrived ? std::optional(trip.turn_count()) : std::nullopt;
}

std::vector<Warning> warnings_on(const World& world, const Ship& ship, const Trip& trip) {
    std::vector<Warning> warnings;
    for (const Concern concern : concerns_about(world, ship, trip).list()) {
        Warning& warning = warnings.emplace_back(Warning{concern, turn_of(trip, concern)});
        warning.danger = danger_behind(trip, concern);
        warning.record = trip.turns[std::min(warning.turn, trip.turn_count()) - 1];
        if (const Failure* failure = failure_behind(warning.record, concern)) {
            warning.failure = *failure;
        }
        if (concern == Concern::CourseFails) {
            warning.record.aim = ship.destination();
        }
        if (concern == Concern::CannotBeLoaded) {
            warning.unsettled = ship.fuel_unsettled;
        }
        if (concern == Concern::MissesWell) {
            warning.missed = missed_planet(world, ship, warning.record);
        }

        // A danger's words say themselves how sure it is.
        if (!is_a_note(concern) && !warning.danger && concern != Concern::Mines &&
            concern != Concern::CannotBeLoaded) {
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

std::string_view concern_key(Concern concern) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"fatal",           "held",           "stops-short", "course-fails",   "cannot-be-loaded",
         "runs-dry",        "tow-fails",      "cloak-fails", "jump-fails",     "chunnel-fails",
         "intercept-fails", "target-escapes", "misses-well", "runs-dry-later", "never-arrives",
         "hazard",          "web-drain",      "mines",       "slowed",         "lands-empty",
         "may-explode"});
    static_assert(static_cast<std::size_t>(Concern::MayExplode) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(concern));
}

bool is_safe(const Fix& fix, Concern concern, int ship_id) {
    const auto keeps_the_intent = [&](const OrderChange& change) {
        OrderChange harmless{.ship = change.ship, .more_fuel = change.more_fuel};
        if (change.ship == ship_id) {
            harmless.warp = fix.as_soon ? change.warp : std::nullopt;
            harmless.waypoint = concern == Concern::MissesWell ? change.waypoint : std::nullopt;
        }
        return change == harmless;
    };
    // A ship at warp 0 may well be meant to stay.
    return concern != Concern::NeverArrives && !fix.rescue && !fix.mine_risk && !fix.arrives_empty &&
           std::ranges::all_of(fix.changes, keeps_the_intent);
}

std::vector<TurnRecord> predict_fleet(const World& world) {
    Turn turn(world, world.game().ships);
    play(turn, {.most_turns = 1}, [](int /*played*/) { return false; });
    std::vector<TurnRecord> records;
    for (ShipTurn& each : turn.ships()) {
        records.push_back(std::move(each.record));
    }
    return records;
}

std::vector<Warning> warnings_for(const World& world, const Ship& ship) {
    const Trip trip = predict_trip(world, ship);
    std::vector<Warning> warnings = warnings_on(world, ship, trip);
    fix_ship(world, ship, trip, warnings);
    return warnings;
}

std::vector<ShipForecast> forecast_fleet(const World& world) {
    const std::vector<TurnRecord> next = predict_fleet(world);
    std::vector<ShipForecast> forecasts(next.size());
    std::vector<Trip> troubled_trips(next.size());
    in_parallel(next.size(), [&](std::size_t i, unsigned /*worker*/) {
        const Ship& ship = world.game().ships[i];
        Trip trip = predict_trip(world, Party(world, ship), {.assessed_turns = 0});
        trip.turns.front() = next[i];

        forecasts[i] = {&ship, next[i],       turns_to_go(trip), warnings_on(world, ship, trip),
                        {},    trip.dangers()};
        std::vector<Warning>& warnings = forecasts[i].warnings;
        const auto notes = std::find_if(warnings.begin(), warnings.end(),
                                        [](const Warning& each) { return is_a_note(each.concern); });
        forecasts[i].notes.assign(notes, warnings.end());
        warnings.erase(notes, warnings.end());
        if (!warnings.empty()) {
            troubled_trips[i] = std::move(trip);
        }
    });
    fix_fleet(world, forecasts, troubled_trips);
    std::stable_sort(forecasts.begin(), forecasts.end(), [](const ShipForecast& a, const ShipForecast& b) {
        return !a.warnings.empty() &&
               (b.warnings.empty() || a.warnings.front().concern < b.warnings.front().concern);
    });
    return forecasts;
}

} // namespace warpline
