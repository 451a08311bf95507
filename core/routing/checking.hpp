#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// The route, if the ordinary turn rule confirms that these orders meet the request.
std::optional<Route> confirmed(const Problem& problem, const std::vector<TurnOrder>& orders, Kilotons load,
                               const std::vector<Kilotons>& top_ups = {});

/// The confirmed route with these orders and the least of these costs.
std::optional<Route> cheapest_with(Problem& problem, const std::vector<TurnOrder>& orders, MassRange costs);

/// The orders that one warp, aimed at the destination, makes from `from`. None if they take more than
/// `most_turns`.
std::optional<std::vector<TurnOrder>> constant_orders(Vessel& vessel, Position from, TurnOrder order,
                                                      int most_turns);

/// A route at the same cost with fewer changes of orders, or the same one.
Route tidied(Problem& problem, Route route);

} // namespace warpline::routing
