#pragma once

#include "routing/navigator.hpp"

namespace warpline::routing {

/// Closes in on the cheapest route of one number of turns: from above by finding routes, and from below by
/// exhausting the costs at which there is none.
class Optimiser {
public:
    /// `costs` runs from a lower bound to the most that is of interest.
    Optimiser(Problem& problem, int turns, MassRange costs)
        : problem_(problem), turns_(turns), open_(costs) {}

    void consider(const std::optional<Course>& course);

    /// What the last number of turns has shown, which the next is likely to repeat.
    struct Experience {
        Kilotons above_bound; ///< by which the best course missed the bound on length
        bool proof_failed = false;
    };

    /// `nodes` is this number of turns' share of the budget.
    void run(std::span<const Itinerary> itineraries, std::int64_t nodes, Experience& experience);

    /// Looks for any course at all, at the highest cost.
    void find_any(std::span<const Itinerary> itineraries, std::int64_t nodes);

    /// Spends no more than `nodes`, whatever that leaves unfound.
    void try_briefly(std::int64_t nodes) { exhaust(nodes); }

    const std::optional<Course>& best() const { return best_; }

    /// As far as the bounds hold, nothing costs less.
    Kilotons lower_bound() const { return best_ ? std::min(open_.low, best_->cost) : open_.low; }
    bool is_settled() const { return open_.low > open_.high; }

private:
    using Strategy = std::function<SearchResult(const Attempt&, Dumping)>;
    enum class Answer { Found, None, NoneAtThisCost, Unknown };

    Answer try_cost(const Strategy& strategy, Kilotons cost);
    bool adopt(const SearchResult& result);

    /// Returns the least cost that the strategy has not ruled out.
    Kilotons improve_from_below(const Strategy& strategy, Kilotons first_stride = {});
    void improve_from_above(const Strategy& strategy);

    std::int64_t in(std::int64_t nodes) const { return problem_.effort().spent() + nodes; }
    Strategy guided(const Itinerary& itinerary, double grain, std::int64_t limit);
    Strategy aimed(std::int64_t limit);
    double coarsest_grain() const;
    void take_first_look(const Itinerary& itinerary);
    void follow(std::span<const Itinerary> itineraries, std::int64_t nodes);
    void exhaust(std::int64_t nodes, Kilotons first_stride = {});
    void search(std::span<const Itinerary> itineraries, std::int64_t nodes, const Experience& experience);
    bool is_done() const { return is_settled() || (best_ && problem_.request().fastest_only); }

    Problem& problem_;
    int turns_;
    MassRange open_; ///< the costs that would be an improvement, and are not ruled out
    std::optional<Course> best_;
};

} // namespace warpline::routing
