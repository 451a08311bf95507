#include "groups/leg_search.hpp"

#include "routing/front.hpp"
#include "routing/strategies.hpp"

namespace warpline::groups {

namespace {

/// What one look at a leg may spend for each of its turns.
constexpr std::int64_t nodes_per_turn_of_a_leg = 12'000;

} // namespace

LegSearch::LegSearch(const Group& group, const Leg& leg, routing::ShipModel& model,
                     const SearchControl& control)
    : effort_(control), problem_(model, {leg.from, leg.first_turn},
                                 {.destination = leg.to, .max_risk = group.max_risk}, effort_) {}

std::vector<Steering> LegSearch::run(int turns, Kilotons load, Kilotons left) {
    const routing::Attempt attempt{turns, load, {.reserve = left}};
    if (load > problem_.model().most_fuel() ||
        problem_.flyable(attempt, 0, load) < problem_.wells().shortest()) {
        return {};
    }
    if (itineraries_.empty()) {
        itineraries_ = itineraries_for(problem_);
    }
    constexpr double grains_in_a_hop = 8;
    const double grain = std::max(1.0, length(problem_.way()) / turns / grains_in_a_hop);
    for (const routing::Itinerary& itinerary : itineraries_) {
        for (const double coarser : {1, 4}) {
            const routing::SearchResult found =
                search_guided(problem_, attempt, routing::Dumping::Allowed,
                              effort_.spent() + nodes_per_turn_of_a_leg * turns, itinerary, grain * coarser);
            if (found.orders) {
                return without_waiting(*found.orders);
            }
            if (found.finished) {
                break;
            }
        }
    }
    return {};
}

/// A leg waits before it sets out, and not at its end.
std::vector<Steering> LegSearch::without_waiting(std::vector<Steering> course) {
    const Kilotons tank = problem_.model().ship().design.tank;
    const int most_turns = static_cast<int>(course.size());
    int turns = most_turns;
    problem_.model().follow(
        problem_.setting_out(tank), most_turns, [&](int turn) { return course[turn]; },
        [&](int turn, Position /*from*/, Landing& landing) {
            landing.fuel = tank;
            turns = turn + 1;
            return landing.at != problem_.destination();
        });
    course.resize(turns);
    return course;
}

} // namespace warpline::groups
