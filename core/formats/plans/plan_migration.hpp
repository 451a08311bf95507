#pragma once

#include "base/json_value.hpp"
#include "plans/plan.hpp"

namespace warpline {

/// Completes a plan of format version 1 or 2, of which `plan` has the keys that version 3 still has.
void migrate_plan(const JsonValue& root, Plan& plan);

} // namespace warpline
