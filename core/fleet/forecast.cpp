#include "fleet/forecast.hpp"

#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "turn/assessment.hpp"
#include <map>
#include <set>

namespace warpline {
namespace {

/// The orders that a ship has now say nothing of the later turns of its schedule.
int turns_foreseen(const Ship& ship) {
    return ship.scheduled_turns > 0 ? 1 : limits::trip_turns;
}

std::optional<int> turns_to_go(const Ship& ship, const Trip& trip) {
    if (ship.scheduled_turns > 0 && trip.last().outcome != Outcome::StopsShort) {
        return ship.scheduled_turns;
    }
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
        if (concern == Concern::MissesWell) {
            warning.missed = missed_planet(world, ship, warning.record);
        }

        // A danger's words say themselves how sure it is.
        if (!is_a_note(concern) && !warning.danger && concern != Concern::Mines) {
            const TripDetail until_then{.assessed_turns = warning.turn, .most_turns = warning.turn};
            warning.is_estimate =
                !(warning.turn > 1 ? predict_trip(world, Party(world, ship), until_then).doubts()
                                   : warning.record.doubts)
                     .empty();
        }
    }
    return warnings;
}

/// A player takes one of a ship's fixes, so the dearest is set aside for it.
void fix_and_draw(std::vector<Warning>& warnings, const World& world, const Ship& ship, const Trip& trip,
                  FuelLedger& ledger) {
    std::map<int, Kilotons> dearest;
    for (Warning& warning : warnings) {
        if (!is_a_note(warning.concern)) {
            find_fixes(warning, world, ship, trip, ledger);
        }
        for (const Fix& fix : warning.fixes) {
            for (const OrderChange& change : fix.changes) {
                dearest[change.ship] = std::max(dearest[change.ship], change.more_fuel);
            }
        }
    }
    for (const auto& [id, amount] : dearest) {
        if (const Ship* taker = id == ship.id ? &ship : find_id(world.game().ships, id); amount > 0_kt) {
            ledger.at(taker->position).draw(*taker, amount);
        }
    }
}

struct Trouble {
    ShipForecast* forecast = nullptr;
    const Trip* trip = nullptr;
};

/// The most urgent come first at their place, and of those the ships with the least fuel, which have the
/// fewest other ways out.
void fix_all(const World& world, std::vector<Trouble> troubles) {
    const auto rank = [](const Trouble& each) {
        return std::pair(each.forecast->warnings.front().concern, each.forecast->ship->fuel);
    };
    std::stable_sort(troubles.begin(), troubles.end(),
                     [&](const Trouble& a, const Trouble& b) { return rank(a) < rank(b); });
    std::set<int> troubled;
    std::map<Position, std::vector<Trouble>> by_place;
    std::vector<Trouble> between_places;
    for (const Trouble& each : troubles) {
        const std::vector<Warning>& warnings = each.forecast->warnings;
        const bool involves_another =
            std::any_of(warnings.begin(), warnings.end(), [](const Warning& warning) {
                return warning.failure && warning.failure->lies_with_other;
            });
        (involves_another ? between_places : by_place[each.forecast->ship->position]).push_back(each);
        troubled.insert(each.forecast->ship->id);
    }
    FuelLedger ledger(world, troubled);
    const auto fix_in_order = [&](const std::vector<Trouble>& queue) {
        for (const auto& [forecast, trip] : queue) {
            fix_and_draw(forecast->warnings, world, *forecast->ship, *trip, ledger);
        }
    };
    std::vector<std::vector<Trouble>> queues;
    queues.reserve(by_place.size());
    for (auto& [place, queue] : by_place) {
        queues.push_back(std::move(queue));
    }
    in_parallel(queues.size(), [&](std::size_t i, unsigned /*worker*/) { fix_in_order(queues[i]); });
    fix_in_order(between_places);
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
    const Trip trip = predict_trip(world, Party(world, ship), {.most_turns = turns_foreseen(ship)});
    std::vector<Warning> warnings = warnings_on(world, ship, trip);
    if (!warnings.empty()) {
        FuelLedger ledger(world, {});
        fix_and_draw(warnings, world, ship, trip, ledger);
    }
    return warnings;
}

std::vector<ShipForecast> forecast_fleet(const World& world) {
    const std::vector<TurnRecord> next = predict_fleet(world);
    std::vector<ShipForecast> forecasts(next.size());
    std::vector<Trip> troubled_trips(next.size());
    in_parallel(next.size(), [&](std::size_t i, unsigned /*worker*/) {
        const Ship& ship = world.game().ships[i];
        Trip trip = predict_trip(world, Party(world, ship),
                                 {.assessed_turns = 0, .most_turns = turns_foreseen(ship)});
        trip.turns.front() = next[i];

        forecasts[i] = {&ship, next[i],       turns_to_go(ship, trip), warnings_on(world, ship, trip),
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
    std::vector<Trouble> troubles;
    for (std::size_t i = 0; i < forecasts.size(); ++i) {
        if (!forecasts[i].warnings.empty()) {
            troubles.push_back({&forecasts[i], &troubled_trips[i]});
        }
    }
    fix_all(world, std::move(troubles));
    std::stable_sort(forecasts.begin(), forecasts.end(), [](const ShipForecast& a, const ShipForecast& b) {
        return !a.warnings.empty() &&
               (b.warnings.empty() || a.warnings.front().concern < b.warnings.front().concern);
    });
    return forecasts;
}

} // namespace warpline
