#pragma once

#include <vector>

#include "trips/order_change.hpp"
#include "trips/trip.hpp"

namespace warpline {

/// Where a foreign ship gets to if it keeps its heading and its warp.
struct Heading {
    Position next; ///< next turn
    const Planet* planet =
        nullptr;   ///< the first whose warp well lies on that line, if one is within ten turns
    int turns = 0; ///< to that planet
};

/// None for a ship that shows no course.
std::optional<Heading> heading_of(const World& world, const Contact& contact);

/// An own ship's orders to meet it next turn.
struct Interception {
    OrderChange change;

    Kilotons fuel_left;
    double mine_risk = 0;
};

/// For each ship that gets there on its own fuel: the armed ones first, and then the heaviest.
std::vector<Interception> interceptions_of(const World& world, const Contact& contact);

} // namespace warpline
