#pragma once

#include "commands/options.hpp"
#include "groups/group_plan.hpp"
#include "io/console.hpp"
#include "storage/plan_saving.hpp"

// A plan in place of a game, and --save.
namespace warpline::cli {

/// The plan or game at `path`, or else empty space, with --player, --spec-dir and --charset.
Plan named_plan(const GameOptions& options, const TypedPath& path);

/// That plan together with the one of --save, fitted to its game. What had to give is among the game's
/// warnings. The state `as_received` is before all orders, so it has none of the plan's either.
FittedPlan opened_plan(const GameOptions& options, const TypedPath& path, bool as_received = false);

/// The orders of the courses in that plan.
OrdersByShip orders_in_plan(const World& world, const GameOptions& options, const TypedPath& path);

/// "ship 12: the plan's orders are set aside, since ...", for each ship that has a conflict.
std::vector<std::string> conflict_warnings(const FittedPlan& fitted, const World& world);

/// Refuses a bad --save or --take before the work starts.
void check_saving(const Options& options);

/// Lets `add` change the plan of --save as it is now, which may have grown since the work started. `add` says
/// what it has added.
FittedPlan add_to_plan(const GameOptions& options, const TypedPath& path, const Console& console,
                       const std::function<std::string(FittedPlan&)>& add);

/// These two do nothing without --save.
void save_fixes(const Options& options, const Console& console);
void save_route(const Options& options, const Console& console, const Ship& ship, const RouteFront& front);

/// Returns the plan that --take chooses, with or without --save. Null if there are none.
const GroupPlan* save_group_plan(const Options& options, const Console& console,
                                 const std::vector<GroupPlan>& plans);

} // namespace warpline::cli
