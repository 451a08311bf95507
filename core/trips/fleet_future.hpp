#pragma once

#include "trips/trip.hpp"

namespace warpline {

/// Where a turn leaves a ship. One that is lost stays where that happened.
struct Standing {
    Position at;
    Kilotons fuel;
    bool is_lost = false;
    Events events; ///< this and the next: of that turn
    double mine_risk = 0;

    bool operator==(const Standing&) const = default;
};

/// By ship, and then by turn from the next.
using FleetFuture = std::map<int, std::vector<Standing>>;

/// `ships` by rising id.
FleetFuture future_of(const World& world, std::span<const Ship> ships, int turns);

} // namespace warpline
