#pragma once

#include "groups/trial.hpp"

namespace warpline::groups {

/// For a trial that lacks fuel: its plan as it would be flown if each ship had that fuel at its start, with
/// the amounts as `missing`. None if a tank does not hold them, or if the plan then fails otherwise.
std::optional<Option> with_the_missing_fuel(const Group& group, const Task& task, Trial trial);

} // namespace warpline::groups
