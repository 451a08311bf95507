#pragma once

#include "fleet/forecast.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// forecast_fleet, with a warning for each course of the plan that no longer leads to its destination, and
/// without the fixes that would end a course.
/// `world` has the plan's changes.
std::vector<ShipForecast> forecast_plan(const World& world, const Plan& plan);

/// Whether the ship has warnings that the player has not chosen to leave.
bool needs_attention(const Plan& plan, const ShipForecast& forecast);

/// Until the ship's orders, its fuel or the kinds of its warnings change.
void leave_alone(Plan& plan, const ShipForecast& forecast);

/// Those that the fix gives another warp or waypoint.
std::vector<int> ships_steered_by(const Fix& fix);

/// The first one that is safe, or null.
const Fix* safe_fix(const Ship& ship, const Warning& warning);

} // namespace warpline
