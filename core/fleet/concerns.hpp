#pragma once

#include "fleet/forecast.hpp"

namespace warpline {

using Concerns = Flags<Concern>;

/// What a player would not have meant to happen on this trip.
Concerns concerns_about(const World& world, const Ship& ship, const Trip& trip);

/// The planet that the first turn was meant to reach and narrowly does not, or null.
const Planet* missed_planet(const World& world, const Ship& ship, const TurnRecord& first);

/// The point to click so that the ship ends next turn at `planet`, at its present warp and with fuel left.
std::optional<Position> waypoint_into_well(const World& world, const Ship& ship, const Planet& planet);

/// Null if the concern is not about an order that fails in this turn.
const Failure* failure_behind(const TurnRecord& turn, Concern concern);

std::vector<Fix> checked_fixes(const World& world, const Ship& ship, const Trip& trip, Concern concern);

} // namespace warpline
