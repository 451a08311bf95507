#pragma once

#include "plans/plan.hpp"
#include "trips/party.hpp"

// Taking orders into a plan. `game` is the one that the plan fits, without the plan's changes.

namespace warpline {

/// Takes an answer's proposal, which was made for the game with this plan. The courses that it makes void are
/// set aside, and so is the route of a ship that it calls on unasked. A ship without an id gets one, and is
/// selected.
void adopt(Plan& plan, const Game& game, const Proposal& proposal);

/// `before` is the ship as the plan has it. A new waypoint or warp ends its course.
void adopt_ship(Plan& plan, const Game& game, const Ship& before, Ship after);

/// The ship's course ends, and with it the unloading of fuel, a tow and a run's loads that were a part of it.
void adopt_without_course(Plan& plan, const Game& game, Ship ship);

/// Back to the game's state, without a conflict. A what-if ship is removed.
void drop_ship(Plan& plan, const Game& game, int ship_id);

} // namespace warpline
