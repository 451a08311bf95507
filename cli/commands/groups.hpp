#pragma once

#include "commands/json.hpp"
#include "commands/options.hpp"
#include "groups/group_plan.hpp"

namespace warpline::cli {

// The commands for several ships. Each throws InputError for bad input.

Exit run_meet(const Options& options, const Console& console);
Exit run_rescue(const Options& options, const Console& console);

Json group_plan_json(const World& world, const GroupPlan& plan);

} // namespace warpline::cli
