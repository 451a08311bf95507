#pragma once

#include "routing/search.hpp"

// Which moves a search tries.
namespace warpline::routing {

enum class Risks {
    Exact,
    Banded, ///< of nodes with about the same mine risk only one is kept, so nothing is proven
};

/// Every warp and every waypoint or, for a route in orbit, every hop between planets.
SearchResult search_everything(Problem& problem, const Attempt& attempt, Fuel fuel, std::int64_t limit,
                               Risks risks = Risks::Exact);

/// Every warp, aimed at one of `aims`. With `most_changes`, the fewest changes of orders up to that number.
SearchResult search_aimed(Problem& problem, const Attempt& attempt, Fuel fuel, std::int64_t limit,
                          std::span<const Position> aims, std::optional<int> most_changes = {});

/// For each ring, only its best hop toward the next stop; and of the nodes that have about as far to go,
/// within `grain` light years, only the one with the most to spare. Quick and good, but it proves nothing.
SearchResult search_guided(Problem& problem, const Attempt& attempt, Fuel fuel, std::int64_t limit,
                           const Itinerary& itinerary, double grain);

} // namespace warpline::routing
