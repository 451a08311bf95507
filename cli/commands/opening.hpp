#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"
#include "storage/plan_opening.hpp"
#include "turn/world.hpp"

#include <filesystem>

// From the options to a game, for which a plan can always stand.
namespace warpline::cli {

DistanceTable read_table(const std::filesystem::path& path);

/// The plan or game that the options name, with --player, --spec-dir and --charset.
Plan named_plan(const GameOptions& options);

/// That plan together with the one of --save, fitted to its game. What had to give is among the game's
/// warnings. The state `as_received` is before all orders, so it has none of the plan's either.
FittedPlan opened_plan(const GameOptions& options, bool as_received = false);

/// With --host and --race.
Game with_chosen_rules(Game game, const GameOptions& options);

enum class Conflicts { AsWarnings, LeftToTheCaller };

/// A game that is ready for questions. Opening it prints its warnings.
struct OpenGame {
    OpenGame(const GameOptions& options, const Console& console, Conflicts conflicts = Conflicts::AsWarnings);
    /// For a plan that has been opened already.
    OpenGame(FittedPlan opened, const GameOptions& options, const Console& console, Conflicts conflicts);

    /// "ship 12: the plan's orders are set aside, since ...", for each ship that has a conflict.
    void warn_of_conflicts(const Console& console) const;

    FittedPlan fitted;
    World world; ///< with the plan's changes
};

} // namespace warpline::cli
