#pragma once

#include "routing/leaps/leap_range.hpp"

// The strides that the guided search tries toward a place.
namespace warpline::routing {

/// Flights and a jump that should end there, or in its well.
std::vector<Stride> strides_onto(LeapModel& model, const Underway& from, Position goal, bool uses_well);

/// Jumps that get nearer, or leave one more jump to make. With `fans_out` also some in every direction.
std::vector<Stride> jumps_toward(const LeapModel& model, Position from, Position goal, bool fans_out);

/// The ring's hop that ends nearest to the goal, were that turned aside by `degrees`.
Stride flight_toward(const LeapModel& model, const Ring& ring, Position from, Position goal, double degrees);

} // namespace warpline::routing
