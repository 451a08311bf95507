#pragma once

#include "base/json_value.hpp"
#include "plans/plan.hpp"

#include <nlohmann/json.hpp>

// The parts of a plan file that are about freight. The readers throw InputError.

namespace warpline {

Commodity read_good(const JsonValue& value);

/// An object with a key for each good that is not 0.
nlohmann::json planned_goods(const Goods& goods);
Goods read_goods(const JsonValue& value, Range each);

nlohmann::json planned_run(const Run& run);
/// For a course of so many steps.
Run read_run(const JsonValue& value, int steps);

/// The keys `wants`, `keeps` and `convoys` of the file.
void put_freight(nlohmann::json& root, const Plan& plan);
void read_freight(const JsonValue& root, Plan& plan);

} // namespace warpline
