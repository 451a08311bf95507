#pragma once

#include "routing/route.hpp"
#include "trips/missions.hpp"

#include <map>

namespace warpline {

/// One turn of a course. The mission and the code stay as they were unless it has new ones.
struct Step {
    Steering steering;
    std::optional<MissionOrder> mission;
    std::optional<std::string> friendly_code;
    std::vector<Handover> handovers;
    /// The next two tell in a later turn how far the ship has come, and what is loaded already.
    std::optional<Position> start;
    std::map<Commodity, Kilotons> loads; ///< aboard after the handovers

    bool operator==(const Step&) const = default;
};

/// New orders for each turn, as a search gives them. The first turn's mission and code are the ship's own.
struct Course {
    std::vector<Step> steps; ///< not empty
    Position destination;
    int venture = 0; ///< shared by the courses that count on each other; 0 for one that stands alone

    bool operator==(const Course&) const = default;
};

/// By ship.
using Courses = std::map<int, Course>;

/// What a plan keeps of a ship's orders, which made this trip.
Course course_of(int ship_id, std::span<const Orders> orders, const Trip& trip);

/// One for each step.
std::vector<Orders> orders_on(const Course& course, Ship ship, const Game& game);

/// The trip by `course`, which stops short unless it still ends at its destination.
Trip follow_course(const World& world, const Ship& ship, const Course& course, const Courses& venture = {});

} // namespace warpline
