#pragma once

#include "routing/flight_search.hpp"
#include "routing/leaps/leap_search.hpp"

namespace warpline::routing {

/// The part of a leg that looks for schedules with at least one jump or gate.
///
/// Leaps are not moves of the flight search. A jump has 44,000 landing cells and a gate takes a whole turn to
/// play, and neither keeps to the corridor that makes a flight's proof quick.
class LeapLeg {
public:
    /// For the same ship, places and terms as `flight`.
    LeapLeg(const Problem& flight, const Leaps& leaps);

    Finding by_bounds(int turns, Kilotons most);
    Finding solve(int turns, Kilotons most, Care care);

    /// A bound for the routes that leap and take on fuel too.
    Finding with_stops_by_bounds(int turns, Kilotons most);

    std::int64_t spent() const { return effort_.spent(); }

    /// Whether the search has to stop, which leaves only the bounds.
    bool is_overdrawn();

private:
    const Coverage& coverage(int turns);
    bool is_too_far(By kind, int turns);
    Finding by_bounds(By kind, int turns, Kilotons most);
    std::int64_t share(int parts) const;
    CostBracket::Probe guided(CostBracket& bracket, int turns, Breadth breadth);
    CostBracket::Probe exhaustive(CostBracket& bracket, int turns);
    bool is_borne_out(const Schedule& schedule);

    Effort effort_;
    Problem problem_;
    LeapModel model_;
    LeapBound bound_;
    std::optional<LeapGuide> guide_;
    std::map<int, Coverage> coverage_;
    bool has_found_ = false;
    bool proof_failed_ = false; ///< and proofs only get harder with each turn
};

} // namespace warpline::routing
