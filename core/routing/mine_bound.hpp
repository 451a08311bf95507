#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// Whether the straight way has more risk than the request allows, even at the safest warp.
bool straight_is_too_risky(const Problem& problem);

/// Whether it is proven that every way has.
bool every_way_is_too_risky(const Problem& problem);

} // namespace warpline::routing
