#pragma once

#include "fleet/forecast.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// Whether the ship has warnings that the player has not chosen to leave.
bool needs_attention(const Plan& plan, const ShipForecast& forecast);

/// Until the ship's orders, its fuel or the kinds of its warnings change.
void leave_alone(Plan& plan, const ShipForecast& forecast);

/// The first one that is safe, or null.
const Fix* safe_fix(const Ship& ship, const Warning& warning);

} // namespace warpline
