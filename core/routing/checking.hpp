#pragma once

#include "routing/problem.hpp"

// Holding flights against the terms, by the ship's model.

namespace warpline::routing {

/// The schedule, if these orders meet the terms with this load.
std::optional<Schedule> checked(Problem& problem, const std::vector<Steering>& steering, Kilotons load);

/// The schedule with these orders and the least of these costs.
std::optional<Schedule> cheapest_with(Problem& problem, const std::vector<Steering>& steering,
                                      MassRange costs);

/// One warp, aimed at the destination, for as many turns as it takes. None if the terms allow fewer.
std::optional<std::vector<Steering>> at_constant_warp(Problem& problem, Warp warp);

} // namespace warpline::routing
