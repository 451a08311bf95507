#pragma once

#include "groups/group.hpp"
#include "routing/guide.hpp"
#include "routing/problem.hpp"

namespace warpline::groups {

/// One of the route search's quick looks, for a leg of an exact number of turns.
class LegSearch {
public:
    LegSearch(const Group& group, const Leg& leg, routing::ShipModel& model, const SearchControl& control);

    routing::Problem& problem() { return problem_; }

    /// Empty unless it finds a course on which `load` leaves at least `left`.
    std::vector<Steering> run(int turns, Kilotons load, Kilotons left);

private:
    std::vector<Steering> without_waiting(std::vector<Steering> course);

    routing::Effort effort_;
    routing::Problem problem_;
    std::vector<routing::Itinerary> itineraries_;
};

} // namespace warpline::groups
