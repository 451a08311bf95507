#include "fleet/forecast.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "fleet/stranding.hpp"

namespace warpline {

namespace {

constexpr double rounding = 1e-9;

/// A danger's words say themselves how sure it is.
bool is_an_estimate(const World& world, const Ship& ship, const Warning& warning) {
    if (warning.danger || warning.trouble || warning.concern == Concern::CannotBeLoaded ||
        warning.concern == Concern::Threatened) {
        return false;
    }
    const TripDetail until_then{.assessed_turns = warning.turn, .most_turns = warning.turn};
    return !(warning.turn > 1 ? predict_trip(world, Party(world, ship), until_then).doubts()
                              : warning.record.doubts)
                .empty();
}

} // namespace

const Warning* ShipForecast::warning_of(Concern concern) const {
    const auto found = std::ranges::find(warnings, concern, &Warning::concern);
    return found != warnings.end() ? &*found : nullptr;
}

const ShipForecast& forecast_in(std::span<const ShipForecast> fleet, int ship) {
    return *std::ranges::partition_point(fleet,
                                         [&](const ShipForecast& each) { return each.ship->id < ship; });
}

bool is_worse_than_before(const Warning& warning, const ShipForecast& was) {
    const Warning* before = was.warning_of(warning.concern);
    // A drain weighs more with less in the tank, but takes no more.
    return before == nullptr ||
           (warning.concern == Concern::WebDrain ? warning.amount > before->amount
                                                 : warning.weight() > before->weight() + rounding);
}

bool is_worse_off(const ShipForecast& was, const ShipForecast& now) {
    const auto is_worse = [&](const Warning& warning) { return is_worse_than_before(warning, was); };
    return std::ranges::any_of(now.warnings, is_worse) || now.mine_risk > was.mine_risk + rounding ||
           (was.turns_to_go && (!now.turns_to_go || now.turns_to_go > was.turns_to_go)) ||
           (was.fuel_at_the_end > 0_kt && now.fuel_at_the_end == 0_kt);
}

std::vector<Attacker> Lookout::attackers_of(const Ship& ship, const TurnRecord& next) const {
    return next.events.has(Event::Destroyed)
               ? std::vector<Attacker>()
               : enemies_.attackers_of(ship, {next.end, next.fuel_left, false, next.events});
}

ShipForecast Lookout::forecast(const Ship& ship, const Trip& trip, const std::set<Position>& emptied) const {
    const TurnRecord& next = trip.turns.front();
    ShipForecast forecast{&ship,
                          next,
                          trip.how == Trip::End::Arrived ? std::optional(trip.turn_count()) : std::nullopt,
                          trip.last().end,
                          trip.last().fuel_left,
                          trip.mine_risk(),
                          trip.dangers()};

    const bool cannot_fight = !ship.design.is_armed() || (next.fuel_left == 0_kt && world_.has_fuel());
    const std::vector<Attacker> attackers = cannot_fight ? attackers_of(ship, next) : std::vector<Attacker>();
    Concerns concerns = concerns_about(world_, ship, trip);
    concerns.add_if(!attackers.empty(), Concern::Threatened);
    concerns.add_if(!concerns.has_any(lack_of_fuel) && !concerns.has(Concern::Held) &&
                        is_left_adrift(world_, ship, trip, emptied),
                    Concern::Adrift);

    if (concerns.has(Concern::Adrift)) {
        concerns.remove(Concern::NeverArrives); // warp 0 is the least of its troubles
    }

    for (const Concern concern : concerns.list()) {
        Warning warning = warning_about(concern, world_, ship, trip);
        if (concern == Concern::Threatened) {
            warning.attackers = attackers;
        } else if (concern == Concern::Adrift) {
            warning.planet = nearest_own_fuel(world_, forecast.end, 1, emptied).front();
        }
        weigh(warning, world_, ship);
        (is_a_note(concern) ? forecast.notes : forecast.warnings).push_back(std::move(warning));
    }
    std::ranges::stable_sort(forecast.warnings, std::greater{}, &Warning::weight);
    return forecast;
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

std::vector<ShipForecast> forecast_fleet(const Lookout& lookout) {
    const World& world = lookout.world();
    const std::vector<TurnRecord> next = predict_fleet(world);
    std::vector<ShipForecast> forecasts(next.size());
    in_parallel(next.size(), [&](std::size_t i, unsigned /*worker*/) {
        const Ship& ship = world.game().ships[i];
        Trip trip = predict_trip(world, Party(world, ship), watched);
        trip.turns.front() = next[i];
        forecasts[i] = lookout.forecast(ship, trip);
        for (Warning& warning : forecasts[i].warnings) {
            warning.is_estimate = is_an_estimate(world, ship, warning);
        }
    });
    return forecasts;
}

} // namespace warpline
