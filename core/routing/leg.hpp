#pragma once

#include "routing/flight_search.hpp"

#include <memory>

namespace warpline::routing {

class LeapLeg;
struct Leaps;

/// The way between two places on one load of fuel. Routes, their stops, meetings and rescues all get their
/// moves from here.
class Leg {
public:
    /// The ship may use `leaps`, if there are any. They have a budget of their own, as large as the flights'.
    Leg(ShipModel& model, Origin origin, const Terms& terms, Effort& effort, const Leaps* leaps = nullptr);
    ~Leg();

    Problem& problem() { return problem_; }

    /// Null unless the ship may leap.
    LeapLeg* leaps() { return leaps_.get(); }

    /// What the bounds alone say of the schedules of exactly these turns that cost no more than `most`.
    Finding by_bounds(int turns, Kilotons most);
    Finding flight_by_bounds(int turns, Kilotons most);

    /// The cheapest of them that is found. `nodes` is called only if there is a flight to look for.
    Finding solve(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes);

    /// The same for leaps alone, which are held against `flight`.
    Finding with_leaps(Finding flight, int turns, Kilotons most, Care care);

    /// Any flight at all. A later `solve` starts from it.
    Finding any_flight(int turns, Kilotons most, std::int64_t nodes);

    /// One quick look for a flight with a given load and finish. Empty if it finds none.
    std::vector<Steering> look(const Attempt& attempt);

    /// The length of the way round, if something bars the straight way and one is known.
    std::optional<double> way_round();

private:
    std::optional<Kilotons> least_cost(int turns, Kilotons most);
    std::vector<Itinerary> itineraries_of(int turns);
    std::optional<Schedule> best_at_constant_warp(int turns, Kilotons least);
    Finding finding_of(const CostBracket& bracket, int turns);

    Problem problem_;
    std::unique_ptr<LeapLeg> leaps_;
    std::vector<Itinerary> itineraries_; ///< this and the next two are made when first needed
    std::optional<std::vector<std::vector<Steering>>> constant_warps_;
    std::optional<bool> is_barred_; ///< by mines, whatever the way
    std::optional<Schedule> known_flight_;
    FlightSearch::Experience experience_;
};

} // namespace warpline::routing
