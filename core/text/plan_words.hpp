#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// A sentence for each.
std::vector<std::string> refit_notes(const std::vector<Refit>& refits);

/// "Turn 2: take on 30 kt, warp 9 to Tallow (1942,1868)", for each turn.
std::vector<std::string> schedule_lines(const World& world, const Schedule& schedule);

} // namespace warpline
