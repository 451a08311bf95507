#include "trips/order_change.hpp"
#include "turn/steps.hpp"

namespace warpline {

Ship changed(Ship ship, const OrderChanges& changes) {
    Orders& orders = ship.orders;
    for (const OrderChange& change : changes) {
        if (change.ship != ship.id) {
            continue;
        }
        if (change.steers()) {
            leave_course(ship);
        }
        orders.warp = change.warp.value_or(orders.warp);
        orders.waypoint = change.waypoint.value_or(orders.waypoint);
        orders.later_waypoints = change.later_waypoints.value_or(orders.later_waypoints);
        orders.friendly_code = change.friendly_code.value_or(orders.friendly_code);
        if (change.mission) {
            orders.set_mission(*change.mission, change.target);
        }
        ship.fuel += change.more_fuel;
        ship.cargo.supplies += change.more_supplies;
    }
    return ship;
}

std::optional<std::string> new_code(const OrderChanges& changes, int ship_id) {
    for (const OrderChange& change : changes) {
        if (change.ship == ship_id && change.friendly_code) {
            return change.friendly_code;
        }
    }
    return std::nullopt;
}

} // namespace warpline
