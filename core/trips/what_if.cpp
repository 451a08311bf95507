#include "trips/what_if.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "turn/steps.hpp"

#include <algorithm>

namespace warpline {

Ship blank_ship(const Engine& engine) {
    Ship ship;
    ship.design = {.tank = {limits::unknown_tank},
                   .hold = {limits::mass},
                   .engines = 2,
                   .abilities = {Ability::Tow, Ability::Cloak, Ability::Hyperdrive}};
    ship.design.set_engine(engine);
    return ship;
}

Ship new_ship(const Hull& hull, const Engine& engine) {
    Ship ship = blank_ship(engine);
    ship.design.set_hull(hull);
    return ship;
}

void tow_a_load(Ship& ship, Kilotons load) {
    if (ship.orders.mission == Mission::Tow) {
        ship.orders.set_mission(Mission::Other);
    }
    ship.orders.tow_mass = load;
}

Ship towing(Ship ship, Kilotons load) {
    tow_a_load(ship, load);
    return ship;
}

Ship with_fuel(Ship ship, Kilotons fuel) {
    ship.fuel = fuel;
    return ship;
}

Ship with_goods(Ship ship, const Goods& goods) {
    for (const Commodity good : commodities) {
        carried(ship, good) = goods[good];
    }
    return ship;
}

Ship by_itself_at(Ship ship, Position at) {
    ship.id = 0;
    ship.position = at;
    ship.course.reset();
    ship.transfer = {};
    ship.held = {};
    ship.orders = {.waypoint = at};
    return ship;
}

Warp usual_warp(const Ship& ship) {
    return {std::clamp(ship.design.engine_id, 1, limits::warp)};
}

Ship at_warp(Ship ship, Warp warp) {
    leave_course(ship);
    ship.orders.warp = warp;
    return ship;
}

void set_waypoints(Ship& ship, std::span<const Position> legs) {
    leave_course(ship);
    Orders& orders = ship.orders;
    orders.waypoint = legs.front();
    orders.later_waypoints.assign(legs.begin() + 1, legs.end());
    if (orders.intercepts()) {
        orders.set_mission(without_intercept(orders.mission));
    }
}

std::optional<Kilotons> mass_to_tow(const World& world, const Ship& ship) {
    if (ship.orders.tow_mass > 0_kt) {
        return ship.orders.tow_mass;
    }
    if (const Ship* own =
            ship.orders.mission == Mission::Tow ? find_id(world.game().ships, ship.orders.target) : nullptr) {
        return own->mass();
    }
    const Contact* foreign =
        find_id(world.game().contacts, with_victim(world, ship, {}, {}).victims.front().id);
    return foreign != nullptr ? std::optional(foreign->mass) : std::nullopt;
}

Ship with_victim(const World& world, Ship ship, MassRange fuel, MassRange cargo) {
    int id = 0;
    for (const Contact* other : world.contacts_at(ship.position)) {
        const bool is_first_hostile = id == 0 && !world.game().neighbour(other->owner).is_friend;
        id = is_first_hostile || other->id == ship.orders.target ? other->id : id;
    }
    // Clans are only weight, where supplies would repair and minerals be refined.
    ship.victims = {{id, fuel, {.clans = cargo.low}, {.clans = cargo.high}}};
    return ship;
}

Ship with_free_flight(Ship ship) {
    ship.design.factors = {};
    ship.fuel = ship.design.tank;
    return ship;
}

Mission without_intercept(Mission mission) {
    if (mission == Mission::CloakAndIntercept) {
        return Mission::Cloak;
    }
    return mission == Mission::Intercept ? Mission::Other : mission;
}

void call_off_jump(Ship& ship) {
    if (lower_case(ship.orders.friendly_code) == "hyp") {
        ship.orders.friendly_code = code_for_flying;
    }
}

} // namespace warpline
