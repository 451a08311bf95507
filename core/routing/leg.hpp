#pragma once

#include "routing/leg_search.hpp"

namespace warpline::routing {

/// The way between two places on one load of fuel. Routes, their stops, meetings and rescues all get their
/// moves from here.
class Leg {
public:
    Leg(ShipModel& model, Origin origin, const Terms& terms, Effort& effort, const Leaps& leaps = no_leaps)
        : problem_(model, origin, terms, effort, leaps) {}

    Problem& problem() { return problem_; }

    /// What the bounds alone say of the schedules of exactly these turns that cost no more than `most`.
    Finding by_bounds(int turns, Kilotons most);
    Finding by_bounds(By by, int turns, Kilotons most);

    /// The cheapest of them that is found. `nodes` is called only if there is a flight to look for.
    Finding solve(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes);

    /// The same for the schedules that leap.
    Finding solve_by_leaps(int turns, Kilotons most, Care care);

    /// Leaps have a budget of their own, as large as the flights', so that allowing them costs no flight its
    /// proof.
    std::int64_t spent_on_leaps() const { return spent_on_leaps_; }

    /// Any flight at all. A later `solve` starts from it.
    Finding any_flight(int turns, Kilotons most, std::int64_t nodes);

    /// One quick look for a flight with a given load and finish. Empty if it finds none.
    std::vector<Stride> look(const Attempt& attempt);

    /// The length of the way round, if something bars the straight way and one is known.
    std::optional<double> way_round();

private:
    std::optional<Kilotons> least_cost(By by, int turns, Kilotons most);
    std::vector<Itinerary> itineraries_of(int turns);
    std::optional<Schedule> best_at_constant_warp(int turns, Kilotons least);
    Finding finding_of(const CostBracket& bracket, By by, int turns);
    Finding solve_flight(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes);

    Problem problem_;
    std::vector<Itinerary> itineraries_; ///< this and the next are made when first needed
    std::optional<std::vector<std::vector<Stride>>> constant_warps_;
    std::optional<Schedule> known_flight_;
    std::map<By, LegSearch::Experience> experience_;
    std::int64_t spent_on_leaps_ = 0;
};

} // namespace warpline::routing
