#pragma once

#include "formats/plans/plan_value.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// Completes a plan of format version 1 or 2, of which `plan` has the keys that version 3 still has.
void migrate_plan(const PlanValue& root, Plan& plan);

} // namespace warpline
