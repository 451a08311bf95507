#pragma once

#include "routing/front.hpp"

namespace warpline::routing {

/// The courses on one tank that keep to the request's `most_load`.
Findings one_load_front(Problem& problem);

} // namespace warpline::routing
