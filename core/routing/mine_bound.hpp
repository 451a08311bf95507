#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// Whether the straight way has more risk than the request allows, even at the safest warp.
bool straight_is_too_risky(const Problem& problem);

/// That, or it runs into something that does not move.
bool straight_is_barred(const Problem& problem);

/// Whether it runs into such a thing, or passes where a dangerous storm will be.
bool straight_meets_an_obstacle(const Problem& problem);

/// Whether it is proven that every way has too much risk.
bool every_way_is_too_risky(const Problem& problem);

} // namespace warpline::routing
