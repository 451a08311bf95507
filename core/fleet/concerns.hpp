#pragma once

#include "fleet/forecast.hpp"
#include "trips/account.hpp"

namespace warpline {

using Concerns = Flags<Concern>;

/// What a player would not have meant to happen on this trip.
Concerns concerns_about(const World& world, const Ship& ship, const Trip& trip);

/// The planet that the first turn was meant to reach and narrowly does not, or null.
const Planet* missed_planet(const World& world, const Ship& ship, const TurnRecord& first);

/// The point to click so that the ship ends next turn at `planet`, at its present warp and with fuel left.
std::optional<Position> waypoint_into_well(const World& world, const Ship& ship, const Planet& planet);

/// The turn of the trip, from 1, in which the concern first comes true.
int turn_of(const Trip& trip, Concern concern);

/// The first one, for a concern that is about a danger other than mines.
std::optional<Danger> danger_behind(const Trip& trip, Concern concern);

/// Null if the concern is not about an order that fails in this turn.
const Failure* failure_behind(const TurnRecord& turn, Concern concern);

/// Gives the warning the fixes that `account` has the fuel for. Nothing is drawn yet.
void find_fixes(Warning& warning, const World& world, const Ship& ship, const Trip& trip,
                const FuelAccount& account);

} // namespace warpline
