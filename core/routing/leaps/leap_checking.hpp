#pragma once

#include "routing/leaps/leap_model.hpp"

namespace warpline::routing {

/// Strides that work with `load`, with the least that they need at the start and at each stop for fuel.
/// `least` is a cost below which there is no need to look.
std::optional<LeapCourse> priced(LeapModel& model, std::vector<Stride> strides, Kilotons load,
                                 Kilotons least);

/// The route with plainer orders, if the whole turn confirms it for the ship and the ends of its chunnel.
std::optional<Route> replayed(LeapModel& model, LeapCourse course);

} // namespace warpline::routing
