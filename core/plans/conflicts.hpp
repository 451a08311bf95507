#pragma once

#include "plans/plan.hpp"

#include <set>

// Where a plan and the player disagree. `game` is always without the plan's changes.
namespace warpline {

struct Inbox;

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

/// Those with a card that is not left alone, or whose changes are set aside.
std::set<int> ships_to_attend(const Inbox& inbox, const Plan& plan);

/// The orders that the player has changed since `edit` was made, and that it would change again.
std::vector<std::string> overwritten_fields(const ShipEdit& edit, const Ship& ship, const Game& game);

/// Takes these ships' changes out of the plan's, and those of all ships that count on them.
void set_aside(Plan& plan, const Game& game, std::map<int, SetAside> ships);

/// Before these ships get other courses: sets aside the courses that depend on theirs, and drops those that
/// only held a chunnel open for them.
void leave_ventures(Plan& plan, const Game& game, const std::set<int>& ship_ids);

/// This ship and those that were set aside together with it.
std::vector<int> set_aside_with(const Plan& plan, int ship_id);

/// All that are set aside, in those groups. Each begins with the ship that the others depend on.
std::vector<std::vector<int>> groups_set_aside(const Plan& plan);

/// Whether the plan's orders for one of the two make sense only together with those for the other.
bool are_bound_together(const Plan& plan, int ship_id, int other_id);

/// Puts one ship's changes back among the plan's, under those that it has been given since.
ShipEdit& bring_back(Plan& plan, int ship_id);

/// For a game that has the player's orders again which the plan was preferred to.
void renew_overruled_conflicts(Plan& plan, const Game& game);

/// These two act on all of those ships: the plan's orders and loads hold again, or they are forgotten.
void take_up(Plan& plan, const Game& game, int ship_id);
void give_up(Plan& plan, int ship_id);

void take_up_all(Plan& plan, const Game& game);

} // namespace warpline
