#pragma once

#include "trips/together.hpp"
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
    bool through_hazards = false;   ///< storms and radiation that do not kill
    bool safe = false;              ///< end no turn where a visible enemy could be by then
    Warp top_warp{9};
    bool fastest_only = false;         ///< stop at the first route that is found
    bool jumps = false;                ///< hyperjumps may be used
    bool chunnels = false;             ///< so may one chunnel, and wormholes whose exit is known
    std::optional<Kilotons> most_load; ///< where less is to be had than the tank holds; not for fixed fuel

    /// One light year at 1% comes to a hair more than 0.01 in doubles, and sums round by their order.
    bool is_too_risky(double risk) const { return risk > max_risk.value_or(1) + 1e-12; }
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

/// Why something is not proven. Empty if it is.
struct Unproven {
    std::vector<std::string_view> phases; ///< that act on the ship, and that the search's bounds do not cover
    bool budget = false;                  ///< or the time limit
    bool refuelling = false;              ///< the choice of stops is not exhaustive
    bool misprediction = false;           ///< the turn did not go as the search's model of it said
    bool leaps = false;                   ///< nor is the mixing of flight with jumps, chunnels and wormholes

    void merge(const Unproven& other);
    bool operator==(const Unproven&) const = default;
};

/// The best that one warp, aimed at the destination, does in no more turns.
struct ConstantWarp {
    Warp warp;
    Kilotons cost;
};

struct Route {
    std::vector<Orders> orders; ///< one for each turn
    Kilotons load;
    Trip trip; ///< the orders replayed through the ordinary turn
    /// What was minimised: all the fuel that is loaded, or with fixed fuel all that is gone at the end.
    Kilotons cost;
    Kilotons lower_bound; ///< no route of this many turns costs less
    Unproven unproven;
    std::optional<ConstantWarp> constant_warp;
    std::vector<Assignment>
        companions;      ///< other ships that the route gives orders to, such as a chunnel's ends
    Kilotons missing;    ///< of the load, which the place cannot supply; set by `advise_routes`
    Kilotons from_ships; ///< the part of the load that ships alongside have to give; likewise

    bool is_optimal() const { return lower_bound == cost && unproven == Unproven{}; }
    /// On the way.
    Kilotons taken_on() const;

    /// What the player has to enter in that turn, counted from 0, for the ship as the game has it. The code
    /// of a jump or a wormhole counts each time, since a host may reset it.
    std::optional<std::string> code_to_enter(const Ship& ship, std::size_t turn) const;
    std::optional<Mission> mission_to_enter(std::size_t turn) const; ///< for a wormhole, and after it
};

/// Whether the turn needed a friendly code that a host may reset after its use.
bool uses_up_code(const Orders& orders, const TurnRecord& turn);

/// A reason why there is no route.
enum class Obstacle { HeldAtWarp0, Mines, NoChainOfPlanets, Ramscoop, Death, Hazards, Enemies };

struct RouteFront {
    enum class Verdict { Found, NoneExists, GaveUp };

    std::vector<Route> routes; ///< each slower and cheaper than the one before
    Verdict verdict = Verdict::Found;
    Unproven unproven; ///< why a route is not ruled out for the numbers of turns that have none here
    bool faster_is_ruled_out = false; ///< than the first
    std::optional<Obstacle> obstacle;
    std::optional<int> turns_to_go_round; ///< at the least, where that is more than was allowed
    std::optional<int> enemies_arrive_in; ///< turns, at the destination, where that ended a safe search
    OrderChanges changes; ///< to be made besides warp and waypoint; the routes' orders have the ship's own
    /// One warp with a smaller load that arrives as soon as some route, by running short before its ramscoop
    /// works.
    std::optional<ConstantWarp> by_running_short;
    int max_turns = 0;        ///< how far the search went
    bool interrupted = false; ///< by the time limit, or by cancelling

    // These two are set by `advise_routes`.
    std::optional<Kilotons> fuel_there; ///< the most that a game's ship can set out with
    std::optional<Route> shortcut;      ///< a faster route, by a jump or chunnel that was not allowed
};

/// The ship's own waypoints, warp, intercept and hyperjump code are set aside; its other orders stay. An
/// InputError for a request that this game or ship rules out.
RouteFront find_routes(const World& world, const Ship& ship, const RouteRequest& request,
                       const SearchControl& control = {});

/// The same for a player, with what each route is missing and any shortcut. Where fuel is missing, the best
/// routes on the fuel that is there are among the others, even if they cost more.
RouteFront advise_routes(const World& world, const Ship& ship, const RouteRequest& request,
                         const SearchControl& control = {});

} // namespace warpline
