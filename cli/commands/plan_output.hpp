#pragma once

#include "commands/json.hpp"
#include "plans/checklist.hpp"
#include "storage/plan_opening.hpp"

// What the commands that show a plan have in common.
namespace warpline::cli {

Json checklist_json(const Checklist& list, const Game& game);
void print_checklist(const Console& console, const Checklist& list, const World& world);

/// Adds `faults` and `conflicts`.
void add_objections(Json& json, const FittedPlan& fitted);
/// Each group after an empty line.
void print_objections(const Console& console, const FittedPlan& fitted, const World& world);

} // namespace warpline::cli
