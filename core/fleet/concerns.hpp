#pragma once

#include "fleet/warning.hpp"
#include "trips/trip.hpp"

namespace warpline {

/// What a player would not have meant to happen on this trip, as far as the trip itself shows it.
Concerns concerns_about(const World& world, const Ship& ship, const Trip& trip);

/// All that the trip tells of that concern. It is not weighed yet.
Warning warning_about(Concern concern, const World& world, const Ship& ship, const Trip& trip);

/// The point to click so that the ship ends next turn at `planet`, at its present warp and with fuel left.
std::optional<Position> waypoint_into_well(const World& world, const Ship& ship, const Planet& planet);

} // namespace warpline
