#pragma once

// Holding strides against the terms, by the ship's model.

#include "routing/problem.hpp"

namespace warpline::routing {

/// The schedule, if these strides meet the terms with this load.
std::optional<Schedule> checked(Problem& problem, const std::vector<Stride>& strides, Kilotons load);

/// The schedule with these strides and the least of these costs.
std::optional<Schedule> cheapest_with(Problem& problem, const std::vector<Stride>& strides, MassRange costs);

/// One warp, aimed at the destination, for as many turns as it takes. None if the terms allow fewer.
std::optional<std::vector<Stride>> at_constant_warp(Problem& problem, Warp warp);

/// The flights until the ship first gets to `goal`, if fuel is no object. None if it never does.
std::optional<std::vector<Stride>> until_arrival(ShipModel& model, Origin from, Position goal,
                                                 std::vector<Stride> flights);

} // namespace warpline::routing
