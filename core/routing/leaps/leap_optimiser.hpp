#pragma once

#include "routing/leaps/leap_search.hpp"

namespace warpline::routing {

/// What is known of the routes of one kind and one number of turns, up to some cost.
struct Judgement {
    std::optional<Route> route;
    std::optional<Kilotons> lower_bound; ///< none if all are ruled out
    Unproven unproven;                   ///< why there may be one that costs less than `route`, or any
};

/// Looks for the cheapest route with leaps, for one number of turns after another.
class LeapOptimiser {
public:
    enum class Proofs { Wanted, NotWanted };

    LeapOptimiser(Problem& problem, const Leaps& leaps, Proofs proofs);

    /// Routes on one tank that cost no more than `most`.
    Judgement on_one_tank(int turns, Kilotons most);

    /// Routes that stop for fuel. This bounds nothing.
    Judgement with_stops(int turns, Kilotons most);

    /// What the bounds alone say of the routes of one kind, on one tank.
    Judgement by_bounds(By kind, int turns, Kilotons most);

    /// No route that stops for fuel costs less, with or without leaps. It is no more than `most`.
    Kilotons least_with_stops(int turns, Kilotons most);

    /// True if the way is too long for a route of this kind, whatever the fuel.
    bool is_too_far(By kind, int turns);

    /// Whether the search has to stop, which leaves only the bounds.
    bool is_overdrawn() const;

private:
    const Coverage& coverage(int turns);
    std::int64_t share(int parts) const;
    std::optional<LeapCourse> find(LeapGuide& guide, const Attempt& attempt, Breadth breadth, Kilotons least,
                                   std::int64_t limit);
    void improve(std::optional<LeapCourse>& best, int turns, MassRange costs, Breadth breadth);
    std::optional<LeapCourse> cheapest(int turns, MassRange costs);
    Kilotons exhaust(std::optional<LeapCourse>& best, int turns, MassRange costs);
    std::optional<Route> confirmed(const LeapCourse& course);

    Problem& problem_;
    Proofs proofs_;
    LeapModel model_;
    LeapBound bound_;
    std::optional<LeapGuide> guide_;
    std::optional<LeapGuide> depot_guide_;
    std::map<int, Coverage> coverage_;
    bool proof_failed_ = false; ///< and proofs only get harder with each turn
};

} // namespace warpline::routing
