#pragma once

#include "routing/cost_bracket.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {

/// How hard a search tries.
enum class Care {
    Quick,    ///< one coarse look along each itinerary, and no proof
    Brief,    ///< finer looks and a proof, as far as its nodes go
    Thorough, ///< the same, but what the manual promises is searched to the end
};

/// Looks for the cheapest flight of one number of turns, and chooses the strategies for that.
class FlightSearch {
public:
    /// `costs` runs from a lower bound to the most that is of interest.
    FlightSearch(Problem& problem, int turns, MassRange costs, std::vector<Itinerary> itineraries)
        : problem_(problem), turns_(turns), itineraries_(std::move(itineraries)),
          bracket_(costs, problem.terms().fastest_only) {}

    /// What the last number of turns has shown, which the next is likely to repeat.
    struct Experience {
        Kilotons above_bound; ///< by which the best schedule missed the bound on length
        bool proof_failed = false;
    };

    /// `nodes` is this number of turns' share of the budget.
    void run(Care care, std::int64_t nodes, Experience& experience);

    /// Looks for any schedule at all, at the highest cost.
    void find_any(std::int64_t nodes);

    CostBracket& bracket() { return bracket_; }

private:
    using Strategy = std::function<SearchResult(const Attempt&, Dumping)>;

    CostBracket::Probe probe_by(Strategy strategy);
    CostBracket::Probe guided(const Itinerary& itinerary, double grain, std::int64_t nodes);
    CostBracket::Probe aimed(std::int64_t nodes);
    bool is_found_within(const SearchResult& result, Kilotons cost);

    double coarsest_grain() const;
    void follow_coarsely(std::int64_t nodes);
    void follow(std::int64_t nodes);
    void exhaust(std::int64_t nodes, Kilotons first_stride = {});
    bool must_be_proven();
    void search(Care care, std::int64_t nodes, const Experience& experience);

    Problem& problem_;
    int turns_;
    std::vector<Itinerary> itineraries_;
    CostBracket bracket_;
};

} // namespace warpline::routing
