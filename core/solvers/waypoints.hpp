#pragma once

#include "turn/passage.hpp"

#include <functional>

namespace warpline {

inline constexpr int farthest_exact_jump = 361;

/// Waypoints farther than `radius`, at least one for every step that any such waypoint gives. Out there the
/// step depends on the heading alone. No side is longer than the limit, or than half of a wrapped map.
std::vector<Offset> far_waypoints(const World& world, int radius,
                                  const std::function<Offset(Offset)>& step_toward);

/// Visits enough waypoints to give every move that the ship has at this warp.
template <typename Visit>
void each_waypoint(const World& world, const Departure& ship, Warp warp, Visit&& visit) {
    const int radius = ship.ready_to_jump ? farthest_exact_jump : ship.reach(warp).value + 2;
    const auto& wrap = world.space().wrap();
    const int tallest = std::min(radius, wrap ? wrap->height() / 2 : radius);
    for (int dy = -tallest; dy <= tallest; ++dy) {
        const int widest =
            std::min(static_cast<int>(isqrt(radius * radius - dy * dy)), wrap ? wrap->width() / 2 : radius);
        for (int dx = -widest; dx <= widest; ++dx) {
            visit(Offset{dx, dy});
        }
    }
    const auto step_toward = [&](Offset waypoint) { return travel(world, ship, warp, waypoint).move.step; };
    for (const Offset waypoint : far_waypoints(world, radius, step_toward)) {
        visit(waypoint);
    }
}

} // namespace warpline
