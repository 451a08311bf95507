#pragma once

#include "turn/world.hpp"

#include <functional>

namespace warpline {

/// Waypoints farther than `radius`, at least one for every step that any such waypoint gives. Out there the
/// step depends on the heading alone. No side is longer than the limit, or than half of a wrapped map.
std::vector<Offset> far_waypoints(const World& world, int radius,
                                  const std::function<Offset(Offset)>& step_toward);

} // namespace warpline
