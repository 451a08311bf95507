#pragma once

#include "routing/navigator.hpp"

namespace warpline::routing {

/// The course, if these orders meet the request with this load.
std::optional<Course> checked(Problem& problem, const std::vector<Steering>& steering, Kilotons load);

/// The course with these orders and the least of these costs.
std::optional<Course> cheapest_with(Problem& problem, const std::vector<Steering>& steering, MassRange costs);

/// The same order for as many turns as it takes to get to its waypoint. None if that is more than
/// `most_turns`.
std::optional<std::vector<Steering>> constant_course(ShipModel& model, Origin from, Steering order,
                                                     int most_turns);

/// The route, if the ordinary turn confirms that it meets the request. `top_ups` is the fuel taken on before
/// each turn. Where the replay is not what the model said, the model is told.
std::optional<Route> replayed(Problem& problem, const Course& course, std::span<const Kilotons> top_ups = {});

} // namespace warpline::routing
