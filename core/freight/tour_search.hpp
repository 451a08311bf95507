#pragma once

#include "freight/tour.hpp"

#include <functional>

namespace warpline::freight {

/// How many tours a search goes on with in each turn: in all, and from one depot.
struct Breadth {
    std::size_t tours = 0;
    int from_one_depot = 0;
};

/// Grows tours turn by turn, and keeps those that have brought the most or are loaded to. `visit` sees each
/// that it comes upon.
void each_tour(const Carrier& carrier, const Market& market, int most_turns, Breadth breadth,
               const std::function<void(const Tour&)>& visit);

/// The best complete one that a narrow search finds. It has no stops if there is none.
Tour best_tour(const Carrier& carrier, const Market& market, int most_turns);

} // namespace warpline::freight
