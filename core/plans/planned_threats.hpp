#pragma once

#include "plans/plan.hpp"
#include "solvers/threats.hpp"

namespace warpline {

/// The threats to a game with a plan's changes, whose ships follow the routes that the plan has for them.
ThreatReport threats_to_plan(const World& world, const Plan& plan, int turns, bool with_friends);

/// The trips of those ships, by id.
std::map<int, Trip> planned_routes(const World& world, const Plan& plan);

} // namespace warpline
