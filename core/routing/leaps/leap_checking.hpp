#pragma once

#include "routing/leaps/leap_model.hpp"

namespace warpline::routing {

/// Strides that work with `load`, with the least that they need. Below `least` there is no need to look.
std::optional<Schedule> priced(LeapModel& model, std::vector<Stride> strides, Kilotons load, Kilotons least);

/// Aims the flights before each leap at their end where that costs no more, and lets a ship that waits stand
/// still.
void aim_plainly(LeapModel& model, Schedule& schedule);

} // namespace warpline::routing
