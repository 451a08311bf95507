#include "trips/what_if.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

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

Ship towing(Ship ship, Kilotons load) {
    if (ship.orders.mission == Mission::Tow) {
        ship.orders.set_mission(Mission::Other);
    }
    ship.orders.tow_mass = load;
    return ship;
}

Ship with_fuel(Ship ship, Kilotons fuel) {
    ship.fuel = fuel;
    return ship;
}

Ship at_warp(Ship ship, Warp warp) {
    ship.orders.warp = warp;
    return ship;
}

void set_course(Ship& ship, std::span<const Position> legs) {
    Orders& orders = ship.orders;
    orders.waypoint = legs.front();
    orders.later_waypoints.assign(legs.begin() + 1, legs.end());
    if (orders.intercepts()) {
        orders.set_mission(without_intercept(orders.mission));
    }
}

std::vector<Orders> orders_by_turn(const Ship& ship, std::span<const Steering> course) {
    std::vector<Orders> orders(course.size(), ship.orders);
    for (std::size_t turn = 0; turn < course.size(); ++turn) {
        orders[turn].warp = course[turn].warp;
        orders[turn].waypoint = course[turn].waypoint;
        orders[turn].later_waypoints.clear();
        orders[turn].take_on = turn == 0 ? ship.orders.take_on : FuelTransfer{};
    }
    return orders;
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

std::span<const MissionName> mission_names() {
    static constexpr std::array<MissionName, 20> names{{
        {Mission::Other, "none"},
        {Mission::Tow, "tow"},
        {Mission::Intercept, "intercept"},
        {Mission::Cloak, "cloak"},
        {Mission::CloakAndIntercept, "cloak-and-intercept"},
        {Mission::LayMines, "lay-mines"},
        {Mission::LayWebs, "lay-webs"},
        {Mission::BuildFighters, "build-fighters"},
        {Mission::BuildTorpedoes, "build-torpedoes"},
        {Mission::SelfRepair, "self-repair"},
        {Mission::BeamUpFuel, "beam-up-fuel"},
        {Mission::BeamUpDuranium, "beam-up-duranium"},
        {Mission::BeamUpTritanium, "beam-up-tritanium"},
        {Mission::BeamUpMolybdenum, "beam-up-molybdenum"},
        {Mission::BeamUpSupplies, "beam-up-supplies"},
        {Mission::Rob, "rob"},
        {Mission::Sweep, "mine-sweep"},
        {Mission::Colonize, "colonize"},
        {Mission::Training, "training"},
        {Mission::Unmodelled, "unmodelled"},
    }};
    return names;
}

std::string_view mission_key(Mission mission) {
    const auto names = mission_names();
    return std::find_if(names.begin(), names.end(),
                        [&](const MissionName& name) { return name.id == mission; })
        ->key;
}

} // namespace warpline
