#pragma once

#include "routing/search.hpp"

namespace warpline::routing {

/// Closes in on the cheapest route of one number of turns: from above by finding routes, and from below by
/// exhausting the costs at which there is none.
class Optimiser {
public:
    /// `costs` runs from a true lower bound to the most that is of interest.
    Optimiser(Problem& problem, int turns, MassRange costs)
        : problem_(problem), turns_(turns), open_(costs) {}

    void consider(const std::optional<Route>& route);

    /// Tries the quick strategies, and then the exhaustive one with what is left of `nodes`.
    void run(std::span<const Itinerary> itineraries, std::int64_t nodes);

    /// With its proof and lower bound.
    std::optional<Route> best() const;
    /// Whether it is proven that nothing is cheaper, or that there is no route at these costs.
    bool is_settled() const;

private:
    using Strategy = std::function<SearchResult(const Attempt&, Fuel)>;
    enum class Answer { Found, None, NoneAtThisCost, Unknown };

    Answer try_cost(const Strategy& strategy, Kilotons cost);
    bool adopt(const SearchResult& result);
    /// Both return the least cost that the strategy has not ruled out.
    Kilotons improve_from_below(const Strategy& strategy);
    Kilotons improve_from_above(const Strategy& strategy);
    void follow(std::span<const Itinerary> itineraries, std::int64_t nodes);
    void exhaust(std::int64_t limit);
    bool is_done() const { return open_.low > open_.high || (best_ && problem_.request.fastest_only); }

    Problem& problem_;
    int turns_;
    MassRange open_; ///< the costs that would be an improvement, and are not ruled out
    std::optional<Route> best_;
};

} // namespace warpline::routing
