#pragma once

#include "plans/fitting.hpp"
#include "storage/load_game.hpp"

// Plans on disk, and their games. Each function throws InputError.
namespace warpline {

LoadOptions load_options_of(const GameSource& source, bool as_received = false);

/// By its ending, .warpline, or by its content.
bool holds_plan(const std::filesystem::path& path);

/// The plan in the file, with the path of its game as it is now: beside the plan if the two have been moved
/// or copied together, and at the latest download of a Planets.nu game. For a game's path, or "demo" where no
/// file has that name, a plan without changes.
Plan plan_at(const std::filesystem::path& path);

/// A plan that fits its game.
struct FittedPlan {
    Plan plan;
    Game game; ///< without the plan's changes
    std::vector<Refit> refits;
};

/// `as_received` is that of LoadOptions.
FittedPlan load_with_game(Plan plan, bool as_received = false);

/// The bytes of the plan's file at `path`, from where it notes the way to its game.
std::string plan_file_at(const std::filesystem::path& path, Plan plan);

} // namespace warpline
