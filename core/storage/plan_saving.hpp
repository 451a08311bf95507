#pragma once

#include "storage/plan_opening.hpp"

#include <functional>

// Saving a plan without losing what its file has. Each function throws InputError, and then changes no file.
namespace warpline {

/// The plan in the file, or nothing if there is no file or an empty one. Any other file is refused.
std::optional<Plan> plan_to_save_onto(const std::filesystem::path& path);

/// `ours`, together with what `theirs` has gained or lost since it was `base`, for the game as it is on the
/// disk now. `path` is where `theirs` comes from.
FittedPlan joined_with(Plan ours, Plan theirs, std::optional<Plan> base, const std::filesystem::path& path);

/// Replaces the file by what `change` makes of its plan. Other Warplines wait meanwhile. Returns the
/// bytes that the file then has.
std::string change_plan_file(const std::filesystem::path& path,
                             const std::function<Plan(std::optional<Plan>)>& change);

/// Holds the plan as it was before it was last saved.
std::filesystem::path previous_version_of(const std::filesystem::path& path);

} // namespace warpline
