#pragma once

#include "routing/burn_bound.hpp"
#include "routing/stop_table.hpp"

namespace warpline::routing {

/// What the routes that take on fuel on the way cost at the least.
///
/// For the stops of the map that is the best chain of a table which holds only what is proven. For other
/// stops, for leaps, and where that table takes too long, it is what the ship would burn if it could stop
/// anywhere.
class StopBounds {
public:
    StopBounds(Problem& problem, StopMap& map, const FuelAccount& account)
        : problem_(problem), map_(map), account_(account),
          table_(problem, map, account, StopTable::Use::Proof), burns_(problem) {}

    /// For the routes of exactly these turns that cost no more than `most`.
    Finding of(int turns, Kilotons most, Kilotons most_load);

    /// The chain that sets the table's bound. None if there is none, or if the effort has reached `limit`.
    std::optional<Chain> best_chain(int turns, Kilotons most, Kilotons most_load, std::int64_t limit);

    /// Takes in what a search has proven of a leg under these terms. Returns whether that is news.
    bool learn(const Link& link, const Terms& terms, const Finding& finding);

    /// No flight for that cost is longer, wherever it stops.
    double longest_way(int turns, Kilotons most);

    Kilotons cost_of(const Chain& chain) const { return chain.fuel - kept_at_the_end(); }

private:
    Kilotons kept_at_the_end() const;
    Kilotons floor_for_any_way();
    std::optional<Kilotons> least_by_own_stops(int turns, Kilotons most, Kilotons most_load);
    Finding flights_by_bounds(int turns, Kilotons most, Kilotons most_load);
    Finding leaps_by_bounds(By by, int turns, Kilotons most);

    Problem& problem_;
    StopMap& map_;
    const FuelAccount& account_;
    StopTable table_;
    BurnBound burns_;
    std::int64_t spent_ = 0;
};

} // namespace warpline::routing
