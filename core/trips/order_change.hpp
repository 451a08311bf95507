#pragma once

#include "game/ship.hpp"

namespace warpline {

/// What a player changes about one ship before sending the turn. What is not given stays.
struct OrderChange {
    int ship = 0;
    std::optional<Warp> warp;
    std::optional<Position> waypoint; ///< the first one
    std::optional<std::vector<Position>> later_waypoints;
    std::optional<Mission> mission;
    std::optional<std::string> friendly_code;
    Kilotons more_fuel;
    Kilotons more_supplies;
    int target = 0; ///< of the mission
    /// Such a change ends the ship's course.
    bool steers() const { return warp || waypoint || later_waypoints; }
    bool operator==(const OrderChange&) const = default;
};

using OrderChanges = std::vector<OrderChange>;

/// The ship with those of the changes that are meant for it.
Ship changed(Ship ship, const OrderChanges& changes);

/// The friendly code that the changes give this ship, if any.
std::optional<std::string> new_code(const OrderChanges& changes, int ship_id);

} // namespace warpline
