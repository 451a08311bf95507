#include "plans/ship_edit.hpp"

#include "base/limits.hpp"
#include "trips/what_if.hpp"
#include "turn/steps.hpp"

#include <utility>

namespace warpline {
namespace {

template <typename Value>
std::optional<Value> if_changed(const Value& before, const Value& after) {
    return before == after ? std::nullopt : std::optional(after);
}

} // namespace

std::span<const ShipNumber> ship_numbers() {
    static constexpr std::array<ShipNumber, 13> numbers{{
        {"fuel", 0, limits::mass, [](Ship& s) -> int& { return s.fuel.value; }},
        {"tritanium", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.tritanium.value; }},
        {"duranium", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.duranium.value; }},
        {"molybdenum", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.molybdenum.value; }},
        {"supplies", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.supplies.value; }},
        {"clans", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.clans.value; }},
        {"money", 0, limits::mass, [](Ship& s) -> int& { return s.money.value; }},
        {"ammunition", 0, limits::mass, [](Ship& s) -> int& { return s.cargo.ammunition.value; }},
        {"fittings", 0, limits::mass, [](Ship& s) -> int& { return s.design.fittings.value; }},
        {"damage", 0, limits::damage, [](Ship& s) -> int& { return s.damage; }},
        {"warp", 0, limits::warp, [](Ship& s) -> int& { return s.orders.warp.value; }},
        {"enemy", 0, limits::player_number, [](Ship& s) -> int& { return s.orders.enemy; }},
        {"tow_mass", 0, limits::mass, [](Ship& s) -> int& { return s.orders.tow_mass.value; }},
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

std::optional<Kilotons> ShipEdit::load(Commodity commodity) const {
    const auto found = numbers.find(commodity_key(commodity));
    return found != numbers.end() ? std::optional(Kilotons{found->second}) : std::nullopt;
}

void ShipEdit::set_load(Commodity commodity, Kilotons amount) {
    numbers[std::string(commodity_key(commodity))] = amount.value;
}

ShipEdit overlaid(ShipEdit earlier, const ShipEdit& later) {
    ShipEdit both = later;
    if (!later.load(Commodity::Fuel)) {
        both.fuel_deals = std::move(earlier.fuel_deals);
    }
    both.numbers.merge(earlier.numbers);
    both.partners.merge(earlier.partners);
    both.drop = later.drop ? later.drop : earlier.drop;
    both.mission = later.mission ? later.mission : earlier.mission;
    both.friendly_code = later.friendly_code ? later.friendly_code : earlier.friendly_code;
    if (!later.steers()) {
        both.waypoints = std::move(earlier.waypoints);
        both.course = std::move(earlier.course);
    }
    both.replaces = std::move(earlier.replaces);
    return both;
}

ShipEdit edit_between(Ship before, Ship after) {
    ShipEdit edit{.name = if_changed(before.name, after.name),
                  .hull = if_changed(before.design.hull_id, after.design.hull_id),
                  .engine = if_changed(before.design.engine_id, after.design.engine_id),
                  .position = if_changed(before.position, after.position),
                  .waypoints = if_changed(legs_of(before), legs_of(after)).value_or(std::vector<Position>{}),
                  .mission = if_changed(mission_of(before.orders), mission_of(after.orders)),
                  .friendly_code = if_changed(before.orders.friendly_code, after.orders.friendly_code),
                  .course = after.course,
                  .drop = if_changed(before.drop, after.drop)};
    if (after.orders.intercepts() && !edit.waypoints.empty()) {
        edit.mission = mission_of(after.orders); // or the waypoint would end it
    }
    for (const ShipNumber& number : ship_numbers()) {
        if (number.of(before) != number.of(after)) {
            edit.numbers.emplace(number.key, number.of(after));
        }
    }
    return edit;
}

Ship with_edit(Ship ship, const ShipEdit& edit, const Game& game) {
    if (edit.hull) {
        ship.design.set_hull(*find_id(game.ship_list.hulls, *edit.hull));
    }
    if (edit.engine) {
        ship.design.set_engine(*find_id(game.ship_list.engines, *edit.engine));
    }
    ship.name = edit.name.value_or(ship.name);
    ship.position = edit.position.value_or(ship.position);
    if (edit.course) {
        take_step(ship, edit.course->steps.front(), game);
    }
    if (!edit.waypoints.empty() && !edit.mission) {
        set_waypoints(ship, edit.waypoints); // which ends an intercept
    } else if (!edit.waypoints.empty()) {
        ship.orders.waypoint = edit.waypoints.front();
        ship.orders.later_waypoints.assign(edit.waypoints.begin() + 1, edit.waypoints.end());
    }
    for (const auto& [key, value] : edit.numbers) {
        find_ship_number(key)->of(ship) = value;
    }
    if (edit.mission) {
        give_mission(ship, game, *edit.mission);
    }
    ship.orders.friendly_code = edit.friendly_code.value_or(ship.orders.friendly_code);
    ship.course = edit.course;
    ship.drop = edit.drop.value_or(ship.drop);
    return ship;
}

bool is_loaded_as_the_host_left_it(const Ship& ship) {
    return ship.reported_mass == ship.mass();
}

bool load_first_step(ShipEdit& edit, const Ship& ship, const std::map<Commodity, Kilotons>& served) {
    if (!edit.course) {
        return false;
    }
    Step& step = edit.course->steps.front();
    std::map<Commodity, Kilotons> gains;
    for (const Handover& handover : std::exchange(step.handovers, {})) {
        gains[handover.commodity] += handover.amount;
        edit.partners[handover.commodity].push_back(handover.other_ship);
        edit.fuel_deals.reset();
    }
    bool keeps_an_amount = false;
    for (const auto& [commodity, own_gain] : gains) {
        const Kilotons gain = own_gain - (served.contains(commodity) ? served.at(commodity) : 0_kt);
        const Kilotons aboard = edit.load(commodity).value_or(carried(ship, commodity));
        const bool knows_load = step.loads.contains(commodity);
        const Kilotons wanted = knows_load ? step.loads.at(commodity) : aboard + gain;
        const bool is_as_foreseen =
            knows_load ? aboard == wanted || aboard + gain == wanted : !ship.reported_mass;
        const bool is_the_players = !is_as_foreseen && !is_loaded_as_the_host_left_it(ship);
        const Kilotons most = carried(ship, commodity) + room_for(ship, commodity);
        const Kilotons load =
            gain > 0_kt ? std::max(aboard, std::min(wanted, most)) : std::min(aboard, wanted);
        edit.set_load(commodity, is_the_players ? aboard : std::max(load, 0_kt));
        keeps_an_amount = keeps_an_amount || is_the_players;
    }
    return keeps_an_amount;
}

} // namespace warpline
