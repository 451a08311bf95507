#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// A course at the same cost with fewer changes of orders, or the same one.
Schedule tidied(Problem& problem, Schedule schedule);

} // namespace warpline::routing
