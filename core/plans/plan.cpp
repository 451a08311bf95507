#include "plans/plan.hpp"

#include "base/limits.hpp"
#include "plans/loading.hpp"
#include "trips/what_if.hpp"

#include <utility>

namespace warpline {
namespace {

template <typename Value>
std::optional<Value> if_changed(const Value& before, const Value& after) {
    return before == after ? std::nullopt : std::optional(after);
}

ShipEdit edit_between(Ship before, Ship after) {
    ShipEdit edit{.name = if_changed(before.name, after.name),
                  .hull = if_changed(before.design.hull_id, after.design.hull_id),
                  .engine = if_changed(before.design.engine_id, after.design.engine_id),
                  .position = if_changed(before.position, after.position),
                  .waypoints = if_changed(legs_of(before), legs_of(after)).value_or(std::vector<Position>{}),
                  .mission = if_changed(before.orders.mission, after.orders.mission),
                  .friendly_code = if_changed(before.orders.friendly_code, after.orders.friendly_code)};
    if (before.orders.mission_in_game != after.orders.mission_in_game ||
        (after.orders.intercepts() && !edit.waypoints.empty())) {
        edit.mission = after.orders.mission;
    }
    for (const ShipNumber& number : ship_numbers()) {
        if (number.of(before) != number.of(after)) {
            edit.numbers.emplace(number.key, number.of(after));
        }
    }
    return edit;
}

/// A ship may carry another amount than the game says because it serves one alongside. That is no edit of its
/// own, whereas refusing to serve is one.
void keep_own_loads(ShipEdit& edit, const Ship& ship, const Ship& original, const Game& game,
                    const Plan& plan) {
    Plan alongside;
    for (const auto& entry : plan.ships) {
        const Ship* other = find_id(game.ships, entry.first);
        if (other != nullptr && other->position == original.position) {
            alongside.ships.insert(entry);
        }
    }
    const ShipEdit earlier = std::exchange(alongside.ships[ship.id], {.position = edit.position});
    Ship unasked = original;
    for (const Handover& handover : loading_of(game, alongside).handovers) {
        if (handover.other_ship == ship.id) {
            carried(unasked, handover.commodity) -= handover.amount;
        }
    }
    for (const Commodity commodity : commodities) {
        const std::string key(commodity_key(commodity));
        if (carried(ship, commodity) != carried(unasked, commodity)) {
            edit.numbers[key] = carried(ship, commodity).value;
        } else if (!earlier.numbers.contains(key)) {
            edit.numbers.erase(key);
        }
    }
    if (edit.numbers.contains("fuel")) {
        edit.fuel_from = earlier.fuel_from;
    }
}

void apply_edit(Ship& ship, const ShipEdit& edit, const ShipList& parts) {
    if (edit.hull) {
        ship.design.set_hull(*find_id(parts.hulls, *edit.hull));
    }
    if (edit.engine) {
        ship.design.set_engine(*find_id(parts.engines, *edit.engine));
    }
    ship.name = edit.name.value_or(ship.name);
    ship.position = edit.position.value_or(ship.position);
    if (edit.schedule) {
        ship.scheduled_turns = static_cast<int>(edit.schedule->orders.size());
        ship.orders.warp = edit.schedule->orders.front().warp;
        ship.orders.waypoint = edit.schedule->orders.front().waypoint;
    }
    if (!edit.waypoints.empty() && !edit.mission && !edit.numbers.contains("target")) {
        set_course(ship, edit.waypoints); // which ends an intercept
    }
    for (const auto& [key, value] : edit.numbers) {
        find_ship_number(key)->of(ship) = value;
    }
    if (!edit.waypoints.empty()) {
        ship.orders.waypoint = edit.waypoints.front();
        ship.orders.later_waypoints.assign(edit.waypoints.begin() + 1, edit.waypoints.end());
    }
    if (edit.mission) {
        ship.orders.set_mission(*edit.mission, ship.orders.target);
    }
    ship.orders.friendly_code = edit.friendly_code.value_or(ship.orders.friendly_code);
}

} // namespace

std::span<const ShipNumber> ship_numbers() {
    static constexpr std::array<ShipNumber, 12> numbers{{
        {"fuel", 0, limits::mass, [](Ship& s) -> int& { return s.fuel.value; }},
        {"tritanium", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.tritanium.value; }},
        {"duranium", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.duranium.value; }},
        {"molybdenum", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.molybdenum.value; }},
        {"supplies", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.supplies.value; }},
        {"clans", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.clans.value; }},
        {"ammunition", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.ammunition.value; }},
        {"fittings", 0, limits::mass, [](Ship& s) -> int& { return s.design.fittings.value; }},
        {"damage", 0, limits::damage, [](Ship& s) -> int& { return s.damage; }},
        {"warp", 0, limits::warp, [](Ship& s) -> int& { return s.orders.warp.value; }, true},
        {"target", 0, largest_ship_id, [](Ship& s) -> int& { return s.orders.target; }, true},
        {"tow_mass", 0, limits::mass, [](Ship& s) -> int& { return s.orders.tow_mass.value; }, true},
    }};
    return numbers;
}

const ShipNumber* find_ship_number(std::string_view key) {
    for (const ShipNumber& number : ship_numbers()) {
        if (number.key == key) {
            return &number;
        }
    }
    return nullptr;
}

std::vector<Position> legs_of(const Ship& ship) {
    std::vector legs{ship.orders.waypoint};
    legs.insert(legs.end(), ship.orders.later_waypoints.begin(), ship.orders.later_waypoints.end());
    return legs;
}

void record_ship(Plan& plan, const Game& game, const Ship& ship, std::optional<Schedule> schedule) {
    const Ship* original = find_id(game.ships, ship.id);
    ShipEdit edit = edit_between(original != nullptr ? *original : Ship{}, ship);
    edit.what_if = original == nullptr;
    edit.schedule = std::move(schedule);
    if (original != nullptr) {
        keep_own_loads(edit, ship, *original, game, plan);
    }
    if (edit == ShipEdit{}) {
        plan.ships.erase(ship.id);
    } else {
        plan.ships[ship.id] = std::move(edit);
    }
}

Game with_plan(Game game, const Plan& plan) {
    settle_partners(game, loading_of(game, plan));
    for (const auto& [id, edit] : plan.ships) {
        const auto later = [id = id](const Ship& ship) { return ship.id >= id; };
        auto place = std::find_if(game.ships.begin(), game.ships.end(), later);
        if (edit.what_if) {
            place = game.ships.insert(place, Ship{.id = id});
        }
        apply_edit(*place, edit, game.ship_list);
    }
    return plan.host ? with_host(std::move(game), *plan.host, "chosen in the plan") : game;
}

int unused_ship_id(const Game& game, const Plan& plan) {
    // Well above a game's own ids, so that next turn's new ships do not take it.
    int id = 9'001;
    while (plan.ships.contains(id) || find_id(game.ships, id) != nullptr ||
           find_id(game.contacts, id) != nullptr) {
        ++id;
    }
    return id;
}

Schedules company_in(const Plan& plan, const Schedule& schedule) {
    Schedules company;
    for (const int id : schedule.company) {
        if (const auto edit = plan.ships.find(id); edit != plan.ships.end()) {
            if (const std::optional<Schedule>& its = edit->second.schedule) {
                company[id] = *its;
            }
        }
    }
    return company;
}

} // namespace warpline
