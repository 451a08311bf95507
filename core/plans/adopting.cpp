#include "plans/adopting.hpp"

#include "fleet/forecast.hpp"
#include "plans/attention.hpp"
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

/// So that the ship does not serve another that is recorded later.
void pin_fuel(Plan& plan, const Ship& ship) {
    plan.ships[ship.id].numbers["fuel"] = ship.fuel.value;
}

Ship setting_out(Ship ship, const Orders& first) {
    ship.orders = first;
    ship.orders.take_on = {};
    return ship;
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
            if (after.fuel != before->fuel) {
                pin_fuel(plan, after);
            }
        }
    }
}

ShipConcerns concerns_to_fix(const Plan& plan, const std::vector<ShipForecast>& forecasts) {
    ShipConcerns open;
    for (const ShipForecast& forecast : forecasts) {
        if (needs_attention(plan, forecast)) {
            for (const Warning& warning : forecast.warnings) {
                open.emplace(forecast.ship->id, warning.concern);
            }
        }
    }
    return open;
}

/// At most one for each ship, since each fix was checked with the other orders as they are.
std::vector<const Fix*> independent_fixes(const std::vector<ShipForecast>& forecasts, ShipConcerns& open,
                                          WhichFixes which) {
    std::vector<const Fix*> fixes;
    std::set<int> touched;
    const auto is_touched = [&](const OrderChange& change) { return touched.contains(change.ship); };
    for (const ShipForecast& forecast : forecasts) {
        const int id = forecast.ship->id;
        for (const Warning& warning : forecast.warnings) {
            const Fix* fix = which == WhichFixes::Safe || warning.fixes.empty()
                                 ? safe_fix(*forecast.ship, warning)
                                 : &warning.fixes.front();
            if (fix == nullptr || touched.contains(id)) {
                continue;
            }
            const OrderChanges& changes = fix->changes;
            if (std::none_of(changes.begin(), changes.end(), is_touched) &&
                open.erase({id, warning.concern}) > 0) {
                fixes.push_back(fix);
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
    const Schedule schedule = schedule_of(route);
    const Trip trip =
        follow_schedule(World(with_plan(game, plan)), ship, schedule, company_in(plan, schedule));
    const auto same_end = [](const TurnRecord& a, const TurnRecord& b) { return a.end == b.end; };
    return trip.outcome() == route.trip.outcome() && trip.last().fuel_left >= route.trip.last().fuel_left &&
           std::equal(trip.turns.begin(), trip.turns.end(), route.trip.turns.begin(), route.trip.turns.end(),
                      same_end);
}

} // namespace

void adopt_fix(Plan& plan, const Game& game, const Fix& fix) {
    if (fix.rescue) {
        adopt_assignments(plan, game, fix.rescue->ships, fix.rescue->changes);
    } else {
        record_changes(plan, game, fix.changes);
    }
}

int adopt_fixes(Plan& plan, const Game& game, WhichFixes which) {
    ShipConcerns open;
    for (int taken = 0;;) {
        const World world(with_plan(game, plan));
        const std::vector<ShipForecast> forecasts = forecast_fleet(world);
        if (taken == 0) {
            open = concerns_to_fix(plan, forecasts);
        }
        const std::vector<const Fix*> fixes = independent_fixes(forecasts, open, which);
        OrderChanges changes;
        for (const Fix* fix : fixes) {
            if (fix->rescue) {
                adopt_fix(plan, game, *fix);
            } else {
                changes.insert(changes.end(), fix->changes.begin(), fix->changes.end());
            }
            ++taken;
        }
        record_changes(plan, game, changes);
        if (fixes.empty() || open.empty()) {
            return taken;
        }
    }
}

void adopt_assignments(Plan& plan, const Game& game, std::span<const Assignment> assignments,
                       const OrderChanges& changes) {
    const std::vector<Trip> trips = replay_together(World(with_plan(game, plan)), assignments, changes);
    record_changes(plan, game, changes);
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        const Assignment& each = assignments[i];
        if (each.orders.empty()) {
            continue;
        }
        Schedule schedule = schedule_of(each.orders, trips[i]);
        for (const Assignment& other : assignments) {
            if (&other != &each) {
                schedule.company.push_back(other.ship.id);
            }
        }
        record_ship(plan, game, setting_out(each.ship, each.orders.front()), schedule);
        pin_fuel(plan, each.ship);
    }
}

Kilotons adopt_route(Plan& plan, const Game& game, Ship ship, const Route& route,
                     const OrderChanges& changes) {
    ship = setting_out(std::move(ship), route.orders.front());
    const Kilotons spare = std::exchange(ship.fuel, route.load) - route.load;
    if (ship.id == 0) {
        ship.id = unused_ship_id(game, plan);
    }
    if (route.companions.empty()) {
        record_changes(plan, game, changes);
    } else {
        std::vector<Assignment> all = route.companions;
        all.push_back({ship, route.orders});
        adopt_assignments(plan, game, all, changes);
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
