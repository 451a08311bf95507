#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// One plan with what `ours` and `theirs` have each changed since `base`, ship by ship. All three fit `game`.
/// An InputError if the two have changed a ship in different ways.
Plan merged(const Plan& base, Plan ours, const Plan& theirs, const Game& game);

} // namespace warpline
