#include "turn/steps.hpp"

#include "turn/missions.hpp"

#include <cassert>

namespace warpline {

void take_step(Ship& ship, const Step& step, const Game& game) {
    if (step.mission) {
        give_mission(ship, game, *step.mission);
    }
    Orders& orders = ship.orders;
    orders.warp = step.steering.warp;
    orders.waypoint = step.steering.waypoint;
    orders.later_waypoints.clear();
    orders.friendly_code = step.friendly_code.value_or(orders.friendly_code);
    orders.handovers = step.handovers;
}

void set_course(Ship& ship, Course course, const Game& game) {
    assert(!course.steps.empty());
    take_step(ship, course.steps.front(), game);
    ship.course = std::move(course);
}

void leave_course(Ship& ship) {
    if (ship.course) {
        ship.orders.waypoint = ship.course->destination;
        ship.orders.handovers.clear();
        ship.course.reset();
    }
}

} // namespace warpline
