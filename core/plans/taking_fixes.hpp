#pragma once

#include "plans/plan.hpp"

namespace warpline {

enum class WhichFixes { First, Safe };

/// Adopts a fix for each warning that is not left alone, and returns how many it took. A later warning of a
/// ship is looked at again after the fix before it, which may have cured it. `game` is without the plan's
/// changes.
int adopt_fixes(Plan& plan, const Game& game, WhichFixes which = WhichFixes::First);

} // namespace warpline
