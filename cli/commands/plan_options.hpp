#pragma once

#include "commands/options.hpp"
#include "files/plan_opening.hpp"
#include "groups/group_plan.hpp"
#include "io/console.hpp"
#include "plans/planned_orders.hpp"

// A plan in place of a game, and --save.
namespace warpline::cli {

/// The plan or game at `path`, or else empty space, with --player, --spec-dir and --charset.
Plan named_plan(const GameOptions& options, const TypedPath& path);

/// That plan's game with its changes. What had to give is among the game's warnings. The state `as_received`
/// is before all orders, so it has none of the plan's either.
Game planned_game(const GameOptions& options, const TypedPath& path, bool as_received);

/// The orders of the routes in that plan, less the turns that have been flown since it was saved.
OrdersByShip orders_in_plan(const World& world, const GameOptions& options, const TypedPath& path);

/// Refuses a bad --save or --take before the work starts.
void check_saving(const Options& options);

/// These two do nothing without --save.
void save_fixes(const Options& options, const Console& console);
void save_route(const Options& options, const Console& console, const Ship& ship, const RouteFront& front);

/// Returns the plan that --take chooses, with or without --save. Null if there are none.
const GroupPlan* save_group_plan(const Options& options, const Console& console,
                                 const std::vector<GroupPlan>& plans);

} // namespace warpline::cli
