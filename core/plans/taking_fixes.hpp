#pragma once

#include "fleet/inbox.hpp"
#include "plans/plan.hpp"

namespace warpline {

// `game` is without the plan's changes.

/// Adopts a fix that the player has chosen, which was found for the game with this plan. The player has then
/// accepted what it leaves of its warning.
void take_fix(Plan& plan, const Game& game, const CardFix& fix);

/// Adopts a safe fix for each warning that is not left alone, as long as no ship of the whole plan is worse
/// off for them, and returns how many it took.
int take_safe_fixes(Plan& plan, const Game& game);

/// The same, where the `inbox` of the game with this plan is at hand, with its fixes.
int take_safe_fixes(Plan& plan, const Game& game, const Inbox& inbox);

} // namespace warpline
