#pragma once

#include "routing/route.hpp"

#include <map>

namespace warpline {

/// What a turn of a schedule changes besides the steering.
struct Errand {
    std::optional<Mission> mission;
    int target = 0; ///< of that mission
    std::optional<std::string> friendly_code;
    int partner = 0; ///< the ship that the top-up comes from, in place of the planet

    bool operator==(const Errand&) const = default;
};

/// New orders for each turn, as a search gives them. The first turn's mission and code are the ship's own.
struct Schedule {
    Position destination;
    std::vector<Steering> orders;  ///< not empty
    std::vector<Kilotons> top_ups; ///< one for each order; negative to give fuel away
    std::vector<Kilotons> loads;   ///< aboard after each top-up; empty in a plan of version 1
    std::map<int, Errand> errands; ///< by the order's index
    std::vector<int> company;      ///< the other ships whose schedules this one counts on

    bool operator==(const Schedule&) const = default;
};

/// By ship.
using Schedules = std::map<int, Schedule>;

/// What a plan keeps of these orders, which made this trip.
Schedule schedule_of(std::span<const Orders> orders, const Trip& trip);
Schedule schedule_of(const Route& route);

/// The trip by `schedule`, which stops short unless it still ends at its destination.
Trip follow_schedule(const World& world, const Ship& ship, const Schedule& schedule,
                     const Schedules& company = {});

} // namespace warpline
