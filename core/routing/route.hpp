#pragma once

#include "trips/trip.hpp"

#include <chrono>
#include <functional>

namespace warpline {

struct RouteRequest {
    Position destination;
    std::optional<int> max_turns; ///< by default eight more than the fastest route takes
    Kilotons reserve{1};          ///< to be left on arrival
    bool fixed_fuel = false;   ///< fly with the fuel aboard and burn the least, instead of loading the least
    bool arrive_empty = false; ///< end with an empty tank, by the shortage rule if that helps
    std::optional<double> max_risk; ///< of a mine hit on the whole route, 0 to 1
    bool orbit = false;             ///< end every turn at a planet
    bool refuel = false;            ///< stop at own planets if one tank will not do
    Warp top_warp{9};
    bool fastest_only = false; ///< stop at the first route that is found
};

/// The callbacks run on the searching thread.
struct SearchControl {
    /// Moves that may be tried. Unlike a time limit it gives the same answer on every machine. Routes of one
    /// or two turns and the straight-line schedules are searched to the end whatever it is.
    std::int64_t node_budget = 5'000'000;
    std::optional<std::chrono::duration<double>> time_limit;
    std::function<bool()> cancelled;
    std::function<void(double)> progress; ///< 0 to 1
};

enum class Proof { Optimal, BestFound };

/// The best that one warp, aimed at the destination, does in no more turns.
struct ConstantWarp {
    Warp warp;
    Kilotons cost;
};

struct Route {
    std::vector<TurnOrder> orders; ///< one for each turn
    Kilotons load;
    std::vector<Kilotons> top_ups; ///< fuel taken on before each turn; empty unless it refuels
    Trip trip;                     ///< the orders replayed through the ordinary turn
    /// What was minimised: the fuel loaded, top-ups included, or with fixed fuel the fuel that is gone at the
    /// end.
    Kilotons cost;
    Kilotons lower_bound; ///< no route of this many turns costs less
    Proof proof = Proof::BestFound;
    std::optional<ConstantWarp> constant_warp;
};

struct RouteFront {
    enum class Verdict { Found, NoneExists, GaveUp };

    std::vector<Route> routes; ///< each slower and cheaper than the one before
    Verdict verdict = Verdict::Found;
    std::vector<std::string> notes; ///< what to do before entering the orders, or why there are none
    int max_turns = 0;              ///< how far the search went
    bool interrupted = false;       ///< by the time limit, or by cancelling
};

/// The ship's own waypoints, warp and hyperjump code are set aside; its other orders stay.
RouteFront find_routes(const World& world, const Ship& ship, const RouteRequest& request,
                       const SearchControl& control = {});

} // namespace warpline
