#include "plans/adopting.hpp"

#include "fleet/forecast.hpp"
#include "plans/loading.hpp"

#include <set>
#include <utility>

namespace warpline {
namespace {

using ShipConcerns = std::set<std::pair<int, Concern>>;

std::optional<Schedule> planned_schedule(const Plan& plan, int ship_id) {
    const auto found = plan.ships.find(ship_id);
    return found != plan.ships.end() ? found->second.schedule : std::nullopt;
}

/// Changing a ship's steering ends its route.
void record_changes(Plan& plan, const Game& game, const OrderChanges& changes) {
    const Game planned = with_plan(game, plan);
    for (const OrderChange& change : changes) {
        if (const Ship* before = find_id(planned.ships, change.ship)) {
            const Ship after = changed(*before, changes);
            const bool steered =
                after.orders.warp != before->orders.warp || legs_of(after) != legs_of(*before);
            record_ship(plan, game, after, steered ? std::nullopt : planned_schedule(plan, after.id));
        }
    }
}

/// A route has new orders for each turn, which a forecast of the later turns knows nothing of.
ShipConcerns concerns_to_fix(const Plan& plan, const std::vector<ShipForecast>& forecasts) {
    ShipConcerns open;
    for (const ShipForecast& forecast : forecasts) {
        for (const Warning& warning : forecast.warnings) {
            if (warning.turn == 1 || !planned_schedule(plan, forecast.ship->id)) {
                open.emplace(forecast.ship->id, warning.concern);
            }
        }
    }
    return open;
}

/// At most one for each ship, since each fix was checked with the other orders as they are.
std::vector<OrderChanges> independent_fixes(const std::vector<ShipForecast>& forecasts, ShipConcerns& open) {
    std::vector<OrderChanges> fixes;
    std::set<int> touched;
    const auto is_touched = [&](const OrderChange& change) { return touched.contains(change.ship); };
    for (const ShipForecast& forecast : forecasts) {
        const int id = forecast.ship->id;
        for (const Warning& warning : forecast.warnings) {
            if (warning.fixes.empty() || touched.contains(id)) {
                continue;
            }
            const OrderChanges& changes = warning.fixes.front().changes;
            if (std::none_of(changes.begin(), changes.end(), is_touched) &&
                open.erase({id, warning.concern}) > 0) {
                fixes.push_back(changes);
                touched.insert(id);
                for (const OrderChange& change : changes) {
                    touched.insert(change.ship);
                }
            }
        }
    }
    return fixes;
}

Kilotons fuel_without_taker(const Plan& plan, const Game& game, int ship_id) {
    for (const Handover& rest : loading_of(game, plan).unsettled) {
        if (rest.ship == ship_id && rest.commodity == Commodity::Fuel) {
            return std::max(0_kt - rest.amount, 0_kt);
        }
    }
    return 0_kt;
}

bool goes_as_found(const Plan& plan, const Game& game, const Ship& ship, const Route& route) {
    const Trip trip = follow_schedule(World(with_plan(game, plan)), ship, schedule_of(route));
    const auto same_end = [](const TurnRecord& a, const TurnRecord& b) { return a.end == b.end; };
    return trip.outcome() == route.trip.outcome() && trip.last().fuel_left >= route.trip.last().fuel_left &&
           std::equal(trip.turns.begin(), trip.turns.end(), route.trip.turns.begin(), route.trip.turns.end(),
                      same_end);
}

} // namespace

int adopt_fixes(Plan& plan, const Game& game) {
    ShipConcerns open;
    for (int taken = 0;;) {
        const World world(with_plan(game, plan));
        const std::vector<ShipForecast> forecasts = forecast_fleet(world);
        if (taken == 0) {
            open = concerns_to_fix(plan, forecasts);
        }
        OrderChanges changes;
        for (const OrderChanges& fix : independent_fixes(forecasts, open)) {
            changes.insert(changes.end(), fix.begin(), fix.end());
            ++taken;
        }
        record_changes(plan, game, changes);
        if (changes.empty() || open.empty()) {
            return taken;
        }
    }
}

Kilotons adopt_route(Plan& plan, const Game& game, Ship ship, const Route& route,
                     const OrderChanges& changes) {
    record_changes(plan, game, changes);
    ship.orders = route.orders.front();
    ship.orders.take_on = {};
    const Kilotons spare = std::exchange(ship.fuel, route.load) - route.load;
    if (ship.id == 0) {
        ship.id = unused_ship_id(game, plan);
    }
    record_ship(plan, game, ship, schedule_of(route));
    plan.selected = ship.id;
    const Kilotons kept = std::min(spare, fuel_without_taker(plan, game, ship.id));
    ship.fuel += kept;
    if (kept <= 0_kt || !goes_as_found(plan, game, ship, route)) {
        return 0_kt;
    }
    record_ship(plan, game, ship, schedule_of(route));
    return kept;
}

} // namespace warpline
