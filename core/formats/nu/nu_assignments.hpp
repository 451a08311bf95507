#pragma once

#include "answers/json_fwd.hpp"
#include "turn/space.hpp"

// Orders and goods as the members of Planets.nu's objects.
namespace warpline {

/// Of ships and planets alike.
std::string nu_key(Commodity commodity);

/// The members that make the ship `before` into `after`, with their new values. The primary enemy and the
/// later waypoints are not among them.
Json nu_assignments(const Ship& before, const Ship& after, const Space& space);

} // namespace warpline
