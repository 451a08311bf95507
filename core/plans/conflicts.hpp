#pragma once

#include "plans/plan.hpp"

#include <set>

// Where a plan and the player disagree. `game` is always without the plan's changes.
namespace warpline {

struct Conflict {
    int ship = 0;
    /// An order's, or "position" for a ship that is off its course, or "partner" for one that counted on the
    /// ship `planned`, or `displaced_route` with its destination.
    std::string_view field;
    FieldValue planned;
    FieldValue found;
};

/// Of the changes that the plan has set aside, by ship.
std::vector<Conflict> conflicts_of(const Plan& plan, const Game& game);

/// The orders that the player has changed since `edit` was made, and that it would change again.
std::vector<std::string> overwritten_fields(const ShipEdit& edit, const Ship& ship, const Game& game);

/// Takes these ships' changes out of the plan's, and those of all ships that count on them.
void set_aside(Plan& plan, const Game& game, std::map<int, SetAside> ships);

/// Before these ships get other courses: sets aside the courses that depend on theirs, and drops those that
/// only held a chunnel open for them.
void leave_ventures(Plan& plan, const Game& game, const std::set<int>& ship_ids);

/// This ship and those that were set aside together with it.
std::vector<int> set_aside_with(const Plan& plan, int ship_id);

/// Puts one ship's changes back among the plan's, under those that it has been given since.
ShipEdit& bring_back(Plan& plan, int ship_id);

/// For a game that has the player's orders again which the plan was preferred to.
void renew_overruled_conflicts(Plan& plan, const Game& game);

/// These two act on all of those ships: the plan's orders and loads hold again, or they are forgotten.
void take_up(Plan& plan, const Game& game, int ship_id);
void give_up(Plan& plan, int ship_id);

void take_up_all(Plan& plan, const Game& game);

} // namespace warpline
