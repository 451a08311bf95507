#pragma once

#include "turn/danger.hpp"
#include "turn/paths.hpp"
#include "turn/world.hpp"

namespace warpline {

/// A place that a ship must not touch.
struct Zone {
    Danger::Kind kind = Danger::Kind::Star;
    int source = 0;
    Position centre;
    double radius = 0;
};

/// Star cores, black holes, and the debris disks that this hull is too large for.
std::vector<Zone> deadly_zones(const World& world, const Design& design);

/// A jump passes over debris, and a ship that lies still hits none.
bool runs_into(const Space& space, const Zone& zone, Path path, bool jumped);

bool is_too_large_for_debris(const Design& design);

} // namespace warpline
