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

std::vector<Position> places_of(const Course& course) {
    std::vector<Position> places;
    for (const Step& step : course.steps) {
        if (step.stop) {
            places.push_back(*step.stop);
        }
    }
    places.push_back(course.destination);
    return places;
}

std::vector<Position> waypoints_in_a_row(const Course& course) {
    const Steering first = course.steps.front().steering;
    std::vector waypoints{first.waypoint};
    for (const Step& step : std::span(course.steps).subspan(1)) {
        const Position next = step.steering.waypoint;
        const bool has_got_there = step.start == waypoints.back();
        if (step.steering.warp != first.warp || step.mission || step.friendly_code ||
            !step.handovers.empty() || has_got_there == (next == waypoints.back())) {
            break;
        }
        if (has_got_there) {
            waypoints.push_back(next);
        }
    }
    return waypoints;
}

void leave_course(Ship& ship) {
    if (ship.course) {
        const std::vector<Position> places = places_of(*ship.course);
        ship.orders.waypoint = places.front();
        ship.orders.later_waypoints.assign(places.begin() + 1, places.end());
        ship.orders.handovers.clear();
        ship.course.reset();
    }
}

} // namespace warpline
