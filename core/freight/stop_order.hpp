#pragma once

#include "freight/dispatcher.hpp"

namespace warpline::freight {

/// The order that unloads the most, then takes the fewest turns, and then carries the least mass the least
/// far. A first and a last stop where the ship lies keep their places. Up to seven others are tried in every
/// order, and more are improved one move at a time.
std::vector<RunStop> in_the_best_order(const Dispatcher& dispatcher, const Ship& ship,
                                       std::vector<RunStop> stops, bool repeats);

} // namespace warpline::freight
