#pragma once

#include "routing/leg.hpp"
#include "routing/stop_bounds.hpp"

namespace warpline::routing {

/// Looks for the routes that take on fuel on the way, and bounds what they cost.
class StopSearch {
public:
    /// `whole` is the leg from the start to the destination. The search has `budget` nodes of its own, for
    /// all numbers of turns.
    StopSearch(const Problem& whole, const FuelAccount& account, Care care, std::int64_t budget);

    bool has_stops() const { return map_.has_stops(); }

    /// Gives a schedule's true cost, or none if it does not work after all.
    using Judge = std::function<std::optional<Kilotons>(const Schedule&)>;

    /// The cheapest that is found, of exactly these turns, for no more than `most`.
    std::optional<Schedule> find(int turns, Kilotons most, Kilotons most_load, const Judge& judge);

    /// Solves the legs of the chains that keep the bound at `most` or below, as long as that may lift it
    /// above. Returns a schedule for no more than `most`, if one of them turns out to give that.
    std::optional<Schedule> tighten_bound(int turns, Kilotons most, Kilotons most_load, const Judge& judge);

    /// What the bounds say, with all that `find` has proven so far.
    Finding by_bounds(int turns, Kilotons most, Kilotons most_load) {
        return bounds_.of(turns, most, most_load);
    }

    std::int64_t spent() const { return effort_.spent(); }

    /// Whether the search has spent its budget, and finds no more.
    bool is_overdrawn();

private:
    Terms terms_for(const Link& link, Kilotons brought) const;
    int calm_turn(int turn) const;
    const Finding& solve(const Link& link, const Terms& terms, bool may_leap);
    std::optional<Schedule> schedule_for(const Link& link, const Terms& terms);
    std::optional<Schedule> fly(const Chain& chain, Kilotons most, Kilotons most_load, const Judge& judge);
    std::optional<Schedule> join_legs(const Chain& chain, bool tidies);
    Problem problem_of(const Link& link, const Terms& terms);
    bool learn_more_of(const Chain& chain);

    Care care_;
    Effort effort_;
    Problem problem_; ///< the whole leg's, on this search's effort
    StopMap map_;
    StopTable guide_;
    StopBounds bounds_;
    /// By reserve, risk, whether the fuel is fixed, and whether the leg may leap.
    std::map<std::tuple<Link, Kilotons, std::optional<double>, bool, bool>, Finding> solved_;
};

} // namespace warpline::routing
