#include "plans/course.hpp"

#include "trips/what_if.hpp"

namespace warpline {
namespace {

Trip trip_in_venture(const World& world, const Ship& ship, const Course& course, const Courses& venture) {
    const Game& game = world.game();
    if (venture.empty()) {
        const Party party = own_course(world, ship);
        return replay(world, party, orders_on(course, party.leader(), game));
    }
    std::vector<Assignment> assignments{{ship, orders_on(course, ship, game)}};
    for (const auto& [id, its] : venture) {
        if (const Ship* other = find_id(game.ships, id); other != nullptr && id != ship.id) {
            assignments.push_back({*other, orders_on(its, *other, game)});
        }
    }
    return replay_together(world, assignments).front();
}

} // namespace

Course course_of(int ship_id, std::span<const Orders> orders, const Trip& trip) {
    Course course{.destination = trip.last().end};
    for (int turn = 0; turn < std::ssize(orders) && turn < trip.turn_count(); ++turn) {
        const Orders& now = orders[turn];
        const Orders& before = orders[std::max(0, turn - 1)];
        const TurnRecord& record = trip.turns[turn];
        Step step{.steering = {now.warp, now.waypoint},
                  .handovers = now.handovers,
                  .start = record.start,
                  .loads = {{Commodity::Fuel, record.start_fuel}}};
        if (now.take_on.amount != 0_kt) {
            step.handovers.push_back({ship_id, Commodity::Fuel, now.take_on.amount, now.take_on.partner});
        }
        if (mission_of(now) != mission_of(before)) {
            step.mission = mission_of(now);
        }
        if (now.friendly_code != before.friendly_code || (turn > 0 && uses_up_code(now, record))) {
            step.friendly_code = now.friendly_code;
        }
        course.steps.push_back(std::move(step));
    }
    return course;
}

std::vector<Orders> orders_on(const Course& course, Ship ship, const Game& game) {
    std::vector<Orders> orders;
    ship.orders.later_waypoints.clear();
    ship.orders.take_on = {};
    for (const Step& step : course.steps) {
        ship.position = step.start.value_or(ship.position);
        if (step.mission) {
            give_mission(ship, game, *step.mission);
        }
        ship.orders.warp = step.steering.warp;
        ship.orders.waypoint = step.steering.waypoint;
        ship.orders.friendly_code = step.friendly_code.value_or(ship.orders.friendly_code);
        ship.orders.handovers = step.handovers;
        orders.push_back(ship.orders);
    }
    return orders;
}

Trip follow_course(const World& world, const Ship& ship, const Course& course, const Courses& venture) {
    Trip trip = trip_in_venture(world, ship, course, venture);
    if (trip.last().end != world.space().fold(course.destination)) {
        trip.how = Trip::End::Halted;
        trip.turns.back().outcome = Outcome::StopsShort;
    }
    return trip;
}

} // namespace warpline
