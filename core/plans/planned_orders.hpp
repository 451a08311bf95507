#pragma once

#include "plans/plan.hpp"
#include "trips/fleet_future.hpp"

namespace warpline {

/// Of the ships that the plan has a route for. `game` has the plan's changes.
OrdersByShip planned_orders(const Game& game, const Plan& plan);

} // namespace warpline
