#pragma once

#include "groups/trial.hpp"

namespace warpline::groups {

/// For a trial that lacks fuel: its plan as it would be flown if each ship had that fuel at its start, with
/// the amounts as `missing`. None if a tank does not hold them, or if the plan then fails otherwise.
std::optional<Option> with_the_missing_fuel(const Group& group, const Task& task, Trial trial);

/// Half as much, or less and in fewer ships. Only that is worth a later meeting, or more orders.
bool lacks_much_less(const Option& plan, const Option& other);

} // namespace warpline::groups
