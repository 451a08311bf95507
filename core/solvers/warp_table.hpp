#pragma once

#include "trips/alarm.hpp"
#include "trips/trip.hpp"

namespace warpline {

/// The ship's course flown at one warp.
struct WarpOption {
    Warp warp;
    Kilotons load;
    Outcome outcome = Outcome::StopsShort;
    Trip::End how = Trip::End::Arrived;
    int turns = 0;
    Position end;
    Kilotons fuel_used;
    Kilotons fuel_left;
    std::optional<LightYears> range; ///< along an axis until the tank is dry; none if it never is
    Doubts doubts;
    std::optional<Alarm> alarm;
};

struct WarpTable {
    std::vector<WarpOption> options; ///< warps 1 to 9
    /// Among the warps that arrive with fuel or, if none does, that arrive at all.
    std::optional<Warp> cheapest;
    std::optional<Warp> fastest;
};

/// Where the fuel for a trip comes from.
enum class Fuelling {
    Aboard,          ///< what the ship has
    LeastAdded,      ///< the least that arrives with some left, on top of the dry mass
    LeastWithinMass, ///< the same, as a part of the ship's present mass
};

/// The ship with that fuel. If no load is enough, it has all that it can take.
Ship fuelled(const World& world, Ship ship, Fuelling fuelling);

WarpTable warp_table(const World& world, const Ship& ship, Fuelling fuelling = Fuelling::Aboard);

/// One turn toward a waypoint at some distance.
struct CurvePoint {
    double waypoint_distance = 0;
    double moved = 0;
    Kilotons fuel_left;
    Kilotons towed;
};

/// Waypoints a light year apart on the heading of the ship's own, out to beyond its reach.
std::vector<CurvePoint> distance_curve(const World& world, const Ship& ship);

} // namespace warpline
