#include "plans/adopting.hpp"

#include "fleet/forecast.hpp"
#include "plans/attention.hpp"
#include "plans/conflicts.hpp"
#include "plans/loading.hpp"

#include <set>
#include <utility>

namespace warpline {
namespace {

using ShipConcerns = std::set<std::pair<int, Concern>>;

/// So that the ship does not serve another that is recorded later.
void pin_fuel(Plan& plan, const Game& game, const Ship& ship) {
    ShipEdit& edit = plan.ships[ship.id];
    edit.numbers.emplace(commodity_key(Commodity::Fuel), ship.fuel.value);
    if (const Ship* original = find_id(game.ships, ship.id)) {
        edit.replaces = state_of(*original);
    }
}

/// A ship's id if it can be, so that two programs that add to one plan choose different ones.
int unused_venture(const Plan& plan, int ship_id) {
    int venture = ship_id;
    const auto has_it = [&](const ShipEdit& edit) { return edit.course && edit.course->venture == venture; };
    while (
        std::ranges::any_of(plan.ships, [&](const auto& entry) { return has_it(entry.second); }) ||
        std::ranges::any_of(plan.set_aside, [&](const auto& entry) { return has_it(entry.second.edit); })) {
        ++venture;
    }
    return venture;
}

Ship setting_out(Ship ship, const Orders& first) {
    ship.orders = first;
    ship.orders.take_on = {};
    return ship;
}

/// PCC2 would put such a ship back on its leader's course.
bool steers_a_fleet_member(const Fix& fix, const Game& game) {
    return std::ranges::any_of(ships_steered_by(fix),
                               [&](int id) { return game.fleet_leaders.contains(id); });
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
std::vector<const Fix*> independent_fixes(const Game& game, const std::vector<ShipForecast>& forecasts,
                                          ShipConcerns& open, WhichFixes which) {
    std::vector<const Fix*> fixes;
    std::set<int> touched;
    const auto is_touched = [&](const OrderChange& change) { return touched.contains(change.ship); };
    for (const ShipForecast& forecast : forecasts) {
        const int id = forecast.ship->id;
        for (const Warning& warning : forecast.warnings) {
            const Fix* fix = which == WhichFixes::Safe || warning.fixes.empty()
                                 ? safe_fix(*forecast.ship, warning)
                                 : &warning.fixes.front();
            if (fix == nullptr || touched.contains(id) || steers_a_fleet_member(*fix, game)) {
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

/// What the ship puts down on the planet only because its course needs no more.
Kilotons fuel_left_behind(const Plan& plan, const Game& game, const Ship& ship, const Course& course) {
    const std::map<Commodity, Kilotons>& loads = course.steps.front().loads;
    Kilotons left;
    if (loads.contains(Commodity::Fuel) && loads.at(Commodity::Fuel) == ship.fuel) {
        for (const Handover& handover : loading_of(game, plan).handovers) {
            const bool is_put_down =
                handover.ship == ship.id && handover.commodity == Commodity::Fuel && handover.planet != 0;
            left += is_put_down ? std::max(0_kt - handover.amount, 0_kt) : 0_kt;
        }
    }
    return left;
}

bool goes_as_found(const Plan& plan, const Game& game, const Ship& ship, const Course& course,
                   const Route& route) {
    const Trip trip = follow_course(World(with_plan(game, plan)), ship, course, venture_in(plan, course));
    const auto same_end = [](const TurnRecord& a, const TurnRecord& b) { return a.end == b.end; };
    return trip.outcome() == route.trip.outcome() && trip.last().fuel_left >= route.trip.last().fuel_left &&
           std::equal(trip.turns.begin(), trip.turns.end(), route.trip.turns.begin(), route.trip.turns.end(),
                      same_end);
}

/// The routes of those among `ships` that fly for themselves, and not in a venture with the ship that is
/// asked for.
std::map<int, SetAside> routes_in_the_way(const Plan& plan, std::span<const Assignment> ships, int asked_id) {
    const Course* asked = planned_course(plan, asked_id);
    std::map<int, SetAside> routes;
    for (const Assignment& each : ships) {
        const int id = each.ship.id;
        if (id != asked_id && planned_course(plan, id) != nullptr && !plan.ships.at(id).what_if &&
            (asked == nullptr || !venture_in(plan, *asked).contains(id))) {
            routes[id] = {plan.ships.at(id), {std::string(displaced_route)}};
        }
    }
    return routes;
}

} // namespace

void adopt_changes(Plan& plan, const Game& game, const OrderChanges& changes) {
    const Game planned = with_plan(game, plan);
    for (const OrderChange& change : changes) {
        if (const Ship* before = find_id(planned.ships, change.ship)) {
            const Ship after = changed(*before, changes);
            const bool steered =
                after.orders.warp != before->orders.warp || legs_of(after) != legs_of(*before);
            if (steered) {
                leave_ventures(plan, game, {after.id});
            }
            const Course* course = steered ? nullptr : planned_course(plan, after.id);
            record_ship(plan, game, after, course != nullptr ? std::optional(*course) : std::nullopt);
            if (after.fuel != before->fuel) {
                pin_fuel(plan, game, after);
            }
        }
    }
}

void adopt_ship(Plan& plan, const Game& game, const Ship& before, Ship after) {
    const bool keeps_waypoint = legs_of(after) == legs_of(before) && !after.orders.intercepts();
    const Course* course = planned_course(plan, before.id);
    if (course != nullptr && keeps_waypoint && after.orders.warp == before.orders.warp) {
        record_ship(plan, game, after, *course);
        return;
    }
    // The course's first waypoint was only a means to its destination.
    if (course != nullptr && keeps_waypoint) {
        after.orders.waypoint = course->destination;
    }
    adopt_without_course(plan, game, std::move(after));
}

void adopt_without_course(Plan& plan, const Game& game, Ship ship) {
    const Ship* original = find_id(game.ships, ship.id);
    const Course* course = planned_course(plan, ship.id);
    if (original != nullptr && course != nullptr && ship.orders.mission == Mission::Tow &&
        venture_in(plan, *course).contains(ship.orders.target)) {
        const bool towed_before = mission_of(original->orders) == mission_of(ship.orders);
        give_mission(ship, game, towed_before ? MissionOrder{"none"} : mission_of(original->orders));
    }
    if (original != nullptr && course != nullptr) {
        ship.fuel += fuel_left_behind(plan, game, ship, *course);
    }
    if (original != nullptr && course != nullptr && course->venture != 0) {
        const Game with_venture = with_plan(game, plan);
        leave_ventures(plan, game, {ship.id});
        const Game without = with_plan(game, plan);
        for (const Commodity commodity : commodities) {
            const Kilotons traded = carried(*find_id(with_venture.ships, ship.id), commodity);
            if (carried(ship, commodity) == traded) {
                carried(ship, commodity) = carried(*find_id(without.ships, ship.id), commodity);
            }
        }
    }
    record_ship(plan, game, ship);
}

void drop_ship(Plan& plan, const Game& game, int ship_id) {
    give_up(plan, ship_id);
    leave_ventures(plan, game, {ship_id});
    plan.ships.erase(ship_id);
}

void adopt_fix(Plan& plan, const Game& game, const Fix& fix) {
    if (fix.rescue) {
        adopt_group_plan(plan, game, *fix.rescue);
    } else {
        adopt_changes(plan, game, fix.changes);
    }
}

int adopt_fixes(Plan& plan, const Game& game, WhichFixes which) {
    ShipConcerns open;
    for (int taken = 0;;) {
        const World world(with_plan(game, plan));
        const std::vector<ShipForecast> forecasts = forecast_plan(world, plan);
        if (taken == 0) {
            open = concerns_to_fix(plan, forecasts);
        }
        const std::vector<const Fix*> fixes = independent_fixes(game, forecasts, open, which);
        OrderChanges changes;
        for (const Fix* fix : fixes) {
            if (fix->rescue) {
                adopt_fix(plan, game, *fix);
            } else {
                changes.insert(changes.end(), fix->changes.begin(), fix->changes.end());
            }
            ++taken;
        }
        adopt_changes(plan, game, changes);
        if (fixes.empty() || open.empty()) {
            return taken;
        }
    }
}

void adopt_assignments(Plan& plan, const Game& game, std::span<const Assignment> assignments,
                       const OrderChanges& changes) {
    const std::vector<Trip> trips = replay_together(World(with_plan(game, plan)), assignments, changes);
    adopt_changes(plan, game, changes);
    std::vector<int> ids;
    std::ranges::transform(assignments, std::back_inserter(ids),
                           [](const Assignment& each) { return each.ship.id; });
    leave_ventures(plan, game, ids);
    const int venture = assignments.size() > 1 ? unused_venture(plan, assignments.front().ship.id) : 0;
    for (std::size_t i = 0; i < assignments.size(); ++i) {
        const Assignment& each = assignments[i];
        if (each.orders.empty()) {
            continue;
        }
        Course course = course_of(each.ship.id, each.orders, trips[i]);
        course.venture = venture;
        record_ship(plan, game, setting_out(each.ship, each.orders.front()), course);
        pin_fuel(plan, game, each.ship);
    }
}

void adopt_group_plan(Plan& plan, const Game& game, const GroupPlan& group) {
    const auto rescued = std::ranges::find_if(
        group.ships, [&](const Assignment& each) { return each.ship.id != group.helper; });
    std::map<int, SetAside> displaced = group.helper != 0
                                            ? routes_in_the_way(plan, group.ships, rescued->ship.id)
                                            : std::map<int, SetAside>();
    adopt_assignments(plan, game, group.ships, group.changes);
    plan.set_aside.merge(displaced);
}

Kilotons adopt_route(Plan& plan, const Game& game, Ship ship, const Route& route,
                     const OrderChanges& changes) {
    ship = setting_out(std::move(ship), route.orders.front());
    const Kilotons spare = std::exchange(ship.fuel, route.load) - route.load;
    if (ship.id == 0) {
        ship.id = unused_ship_id(game, plan);
    }
    Course course = course_of(ship.id, route.orders, route.trip);
    if (route.companions.empty()) {
        adopt_changes(plan, game, changes);
        leave_ventures(plan, game, {ship.id});
        plan.set_aside.erase(ship.id);
    } else {
        std::vector<Assignment> all = route.companions;
        all.push_back({ship, route.orders});
        std::map<int, SetAside> displaced = routes_in_the_way(plan, all, ship.id);
        adopt_assignments(plan, game, all, changes);
        plan.set_aside.merge(displaced);
        course.venture = planned_course(plan, ship.id)->venture;
    }
    record_ship(plan, game, ship, course);
    plan.selected = ship.id;
    const Kilotons kept = std::min(spare, fuel_without_taker(plan, game, ship.id));
    ship.fuel += kept;
    if (kept <= 0_kt || !goes_as_found(plan, game, ship, course, route)) {
        return 0_kt;
    }
    record_ship(plan, game, ship, course);
    return kept;
}

} // namespace warpline
