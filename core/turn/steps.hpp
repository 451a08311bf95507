#pragma once

#include "game/game.hpp"
#include <utility>

// How a course becomes a ship's orders.

namespace warpline {

/// Gives the ship the orders of one step.
void take_step(Ship& ship, const Step& step, const Game& game);

/// The ship gets the course, and the orders of its first step.
void set_course(Ship& ship, Course course, const Game& game);

/// Where the player has sent the ship: the stops that are still ahead, and the destination.
std::vector<Position> places_of(const Course& course);

/// This turn's waypoint, and the next ones as far as the ship flies on to them with no other order.
std::vector<Position> waypoints_in_a_row(const Course& course);

/// A step's waypoint is only a means, so a ship without its course heads straight for the course's places.
void leave_course(Ship& ship);

/// Calls `visit` with the ship as it is ordered now, and then as it will be for each later step of its
/// course. Only its place and its orders are brought up to date.
template <typename Visit>
void each_stage(const Ship& ship, const Game& game, const Visit& visit) {
    visit(ship);
    if (ship.course && ship.course->steps.size() > 1) {
        Ship later = ship;
        for (auto step = ship.course->steps.begin() + 1; step != ship.course->steps.end(); ++step) {
            later.position = step->start.value_or(later.position);
            take_step(later, *step, game);
            visit(std::as_const(later));
        }
    }
}

} // namespace warpline
