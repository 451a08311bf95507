#pragma once

#include "answers/json_fwd.hpp"
#include "plans/conflicts.hpp"

#include <vector>

namespace warpline {

/// What the host would reject in a turn, and where a plan for it disagrees with the player.
struct Objections {
    std::vector<TurnFault> faults;
    std::vector<Conflict> conflicts; ///< they point into the plan
    bool can_take_up = false; ///< some of what is set aside would hold again if the plan were preferred
};

/// `unplanned` is the game without the plan's changes.
Objections objections_to(const Plan& plan, const Game& unplanned);

/// Adds `faults` and `conflicts`.
void add_objections(Json& json, const Objections& objections);

} // namespace warpline
