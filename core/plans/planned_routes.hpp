#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// The trips of the ships that the plan has a route for, by id. `world` has the plan's changes.
std::map<int, Trip> planned_routes(const World& world, const Plan& plan);

} // namespace warpline
