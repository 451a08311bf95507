#pragma once

#include "fleet/forecast.hpp"
#include "plans/plan.hpp"

// Taking answers into a plan. `game` is the one that the plan fits, without the plan's changes.
namespace warpline {

/// Changing a ship's steering ends its course.
void adopt_changes(Plan& plan, const Game& game, const OrderChanges& changes);

/// `before` is the ship as the plan has it. A new waypoint or warp ends its course.
void adopt_ship(Plan& plan, const Game& game, const Ship& before, Ship after);

/// The ship's course ends, and with it the unloading of fuel and a tow that were a part of it.
void adopt_without_course(Plan& plan, const Game& game, Ship ship);

/// Back to the game's state, without a conflict. A what-if ship is removed.
void drop_ship(Plan& plan, const Game& game, int ship_id);

void adopt_fix(Plan& plan, const Game& game, const Fix& fix);

enum class WhichFixes { First, Safe };

/// Takes a fix for each warning that is not left alone, and returns how many it took. A later warning of a
/// ship is looked at again after the fix before it, which may have cured it.
int adopt_fixes(Plan& plan, const Game& game, WhichFixes which = WhichFixes::First);

/// Gives each ship its fuel, and its orders as a course. `changes` are made besides.
void adopt_assignments(Plan& plan, const Game& game, std::span<const Assignment> assignments,
                       const OrderChanges& changes);

/// The same for a meeting or a rescue. This and the next set aside the route of a ship that they call on
/// unasked, as a helper or as the end of a chunnel.
void adopt_group_plan(Plan& plan, const Game& game, const GroupPlan& group);

/// `ship` is the one that the route was found for, and `changes` are those that the route needs besides.
/// Fuel beyond the route's load that nobody there can take stays aboard if the route allows. Returns how
/// much.
Kilotons adopt_route(Plan& plan, const Game& game, Ship ship, const Route& route,
                     const OrderChanges& changes);

} // namespace warpline
