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

/// Looks for the cheapest schedule of one kind and one number of turns, and chooses the strategies for that.
class LegSearch {
public:
    /// `costs` runs from a lower bound to the most that is of interest.
    LegSearch(Problem& problem, By by, int turns, MassRange costs, std::vector<Itinerary> itineraries)
        : problem_(problem), by_(by), turns_(turns), itineraries_(std::move(itineraries)),
          bracket_(costs, problem.terms().fastest_only) {}

    /// What the last number of turns has shown, which the next is likely to repeat.
    struct Experience {
        Kilotons above_bound; ///< by which the best schedule missed the bound on length
        bool proof_failed = false;
        bool has_found = false;
    };

    /// `nodes` is the share of the budget for this number of turns' flights.
    void run(Care care, std::int64_t nodes, Experience& experience);

    /// Looks for any schedule at all, at the highest cost.
    void find_any(std::int64_t nodes);

    CostBracket& bracket() { return bracket_; }

private:
    using Strategy = std::function<SearchResult(const Attempt&, Dumping)>;

    CostBracket::Probe probe_by(Strategy strategy);
    CostBracket::Probe guided(const Itinerary& itinerary, double grain, std::int64_t nodes);
    CostBracket::Probe leaping(Breadth breadth, double grain);
    CostBracket::Probe aimed(std::int64_t nodes);
    bool is_borne_out(const Schedule& schedule);
    bool is_found_within(const SearchResult& result, Kilotons cost);

    double coarsest_grain() const;
    void follow_coarsely(std::int64_t nodes);
    void follow(std::int64_t nodes);
    void exhaust(std::int64_t nodes, Kilotons first_stride = {});
    bool must_be_proven();
    std::int64_t share_for_leaps(int part) const;
    void search_flights(Care care, std::int64_t nodes, const Experience& experience);
    void search_leaps(Care care, const Experience& experience);

    Problem& problem_;
    By by_;
    int turns_;
    std::vector<Itinerary> itineraries_;
    CostBracket bracket_;
    bool was_hindered_ = false;
};

} // namespace warpline::routing
