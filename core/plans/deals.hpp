#pragma once

#include "plans/plan.hpp"

#include <set>

namespace warpline {

/// Writes this turn's handovers of fuel into the plan, on top of what it loads already. The `settled` ships,
/// which include each handover's own, have a fixed amount in the plan. From now on they deal only with the
/// ships named.
void agree_on(Plan& plan, const Game& game, const std::set<int>& settled,
              const std::vector<Handover>& handovers);

} // namespace warpline
