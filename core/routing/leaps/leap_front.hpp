#pragma once

#include "routing/leaps/leap_optimiser.hpp"

namespace warpline::routing {

/// The model for a request. With leaps, nothing on the map is too far to matter.
ShipModel model_for(const World& world, const Ship& ship, const RouteRequest& request, const Leaps& leaps);

/// Makes one front of the routes with leaps and those without, whose claims hold for both.
class LeapFront {
public:
    LeapFront(Problem& problem, const Leaps& leaps);

    /// Searches the numbers of turns in which no flight arrives. Returns the most turns that still matter.
    std::optional<int> outrun_flight();

    /// `flights` is the front without leaps, for that many turns.
    RouteFront merged_with(RouteFront flights);

private:
    void advance(const RouteFront& flights);
    void add_on_one_tank(const Route* flight);
    void add_with_stops(const Route* flight);
    void keep(Route route);
    void leave_open(const Unproven& why);
    void weigh_against(const RouteFront& flights, Route& route);

    Problem& problem_;
    LeapOptimiser optimiser_;
    int turns_ = 0; ///< that have been searched
    std::optional<int> max_turns_;
    Kilotons most_; ///< that a slower route on one tank may cost
    Kilotons most_with_stops_{limits::mass};
    bool one_tank_will_do_ = false;
    std::vector<Route> routes_;
    std::set<int> leaping_on_one_tank_; ///< by their turns
    Unproven gaps_;
    bool may_be_faster_ = false;
};

} // namespace warpline::routing
