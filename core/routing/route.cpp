#include "routing/route.hpp"

#include "base/error.hpp"
#include "routing/checking.hpp"
#include "routing/depots.hpp"
#include "routing/front.hpp"
#include "routing/leaps/leap_front.hpp"
#include "routing/mine_bound.hpp"
#include "routing/orbit_graph.hpp"
#include "routing/safe_ways.hpp"
#include "routing/tidying.hpp"
#include "solvers/towing.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

using routing::Problem;

void check_request(const World& world, const RouteRequest& request) {
    if (request.orbit && world.game().planets.empty()) {
        reject("staying in orbit ({}) needs a game with its map", "orbit"_field);
    }
    if (request.refuel && world.game().planets.empty()) {
        reject("refuelling ({}) needs a game with its map", "refuel"_field);
    }
}

void add_one_tank_routes(Problem& problem, RouteFront& front) {
    routing::Findings findings = routing::one_tank_front(problem);
    front.max_turns = findings.max_turns;
    front.unproven = findings.unproven;
    front.faster_is_ruled_out = findings.faster_is_ruled_out;
    front.enemies_arrive_in = findings.enemies_arrive_in;
    for (routing::Finding& finding : findings.found) {
        if (std::optional<Route> route = replayed(problem, tidied(problem, std::move(finding.course)))) {
            route->lower_bound = finding.lower_bound;
            route->unproven = finding.unproven;
            // Tidying can close the gap.
            route->unproven.budget = finding.unproven.budget && route->lower_bound < route->cost;
            route->constant_warp = finding.constant_warp;
            front.routes.push_back(std::move(*route));
        } else {
            problem.model().note_misprediction();
        }
    }
}

/// Adds the routes that refuel, for the numbers of turns in which one tank will not do.
void add_refuelling(Problem& problem, RouteFront& front) {
    constexpr int most_turns_searched = 60;
    const int asked = problem.request().max_turns.value_or(most_turns_searched);
    const int most_turns =
        front.routes.empty() ? asked : std::min(asked, front.routes.front().trip.turn_count() - 1);
    if (front.routes.empty()) {
        front.max_turns = std::min(front.max_turns, most_turns);
    }
    const int in_time = problem.safe_ways().last_in_time(0, most_turns);
    if (in_time < 2 || !refuelling_may_help(problem, in_time)) {
        return;
    }
    front.unproven.refuelling = true;
    front.faster_is_ruled_out = false;
    std::vector<Route> all = refuelling_routes(problem, in_time);
    all.insert(all.end(), front.routes.begin(), front.routes.end());
    std::stable_sort(all.begin(), all.end(), [](const Route& a, const Route& b) {
        return std::pair(a.trip.turn_count(), a.cost) < std::pair(b.trip.turn_count(), b.cost);
    });
    front.routes.clear();
    for (Route& route : all) {
        // A route on one tank stays even if it is dearer: it depends on no planet.
        const bool first_on_one_tank =
            route.taken_on() == 0_kt && !front.routes.empty() && front.routes.back().taken_on() > 0_kt;
        if (front.routes.empty() || route.cost < front.routes.back().cost || first_on_one_tank) {
            front.max_turns = std::max(front.max_turns, route.trip.turn_count());
            front.routes.push_back(std::move(route));
        }
    }
}

void withdraw_claims(const Problem& problem, RouteFront& front) {
    front.unproven.misprediction = true;
    front.faster_is_ruled_out = false;
    for (Route& route : front.routes) {
        route.lower_bound = std::min(route.cost, problem.costs().low);
        route.unproven.misprediction = true;
    }
}

std::optional<Obstacle> obstacle_to(Problem& problem) {
    if (problem.model().top_warp().value == 0) {
        return Obstacle::HeldAtWarp0;
    }
    const Perils deadly(problem.world(), problem.model().party(), Perils::Avoids::Death, limits::coordinate);
    if (problem.model().perils().zone_around(problem.destination()) != nullptr) {
        return deadly.zone_around(problem.destination()) != nullptr ? Obstacle::Death : Obstacle::Hazards;
    }
    if (every_way_is_too_risky(problem)) {
        return Obstacle::Mines;
    }
    if (problem.request().orbit && !problem.orbits().fewest_turns()) {
        return Obstacle::NoChainOfPlanets;
    }
    if (problem.request().arrive_empty && problem.model().scoops()) {
        return Obstacle::Ramscoop;
    }
    if (enemies_bar_the_way(problem)) {
        return Obstacle::Enemies;
    }
    if (straight_meets_an_obstacle(problem)) {
        return deadly.bars({problem.start(), problem.way()}) ? Obstacle::Death : Obstacle::Hazards;
    }
    return std::nullopt;
}

/// What the loads of `load` can do that no route may.
std::optional<ConstantWarp> cheaper_by_running_short(const Problem& problem,
                                                     const std::vector<Route>& routes) {
    const RouteRequest& request = problem.request();
    if (!problem.model().scoops() || request.fixed_fuel || request.arrive_empty || request.orbit ||
        request.max_risk) {
        return std::nullopt;
    }
    Party party = problem.model().party();
    party.leader().orders.waypoint = request.destination;
    for (Warp warp = problem.model().top_warp(); warp.value > 0; --warp.value) {
        party.leader().orders.warp = warp;
        const std::optional<Kilotons> load = least_load(problem.world(), party);
        party.leader().fuel = load.value_or(0_kt);
        const Trip trip = trace_trip(problem.world(), party);
        const auto is_beaten = [&](const Route& route) {
            return route.trip.turn_count() >= trip.turn_count() && route.cost > load;
        };
        if (load && trip.last().fuel_left >= request.reserve &&
            trip.last().move.needed > trip.last().flight.fuel &&
            std::any_of(routes.begin(), routes.end(), is_beaten)) {
            return ConstantWarp{warp, *load};
        }
    }
    return std::nullopt;
}

RouteFront flights_for(Problem& problem) {
    RouteFront front{.changes = problem.model().party().changes()};
    add_one_tank_routes(problem, front);
    if (problem.request().refuel && problem.model().perils().zone_around(problem.destination()) == nullptr) {
        add_refuelling(problem, front);
    }
    front.interrupted = problem.effort().interrupted();
    return front;
}

/// The leaps come first, since a fast one spares the search the long flights. They have a budget of their
/// own.
RouteFront flights_and_leaps(Problem& problem, const routing::Leaps& leaps, const SearchControl& control) {
    RouteRequest request = problem.request();
    const SearchControl silent{control.node_budget, control.time_limit, control.cancelled};
    routing::Effort effort(silent);
    Problem leaping(problem.model(), problem.origin(), request, effort);
    routing::LeapFront front(leaping, leaps);
    request.max_turns = front.outrun_flight();
    Problem flying(problem.model(), problem.origin(), request, problem.effort());
    return front.merged_with(flights_for(flying));
}

void explain_why_none(Problem& problem, bool may_leap, RouteFront& front) {
    const Perils& perils = problem.model().perils();
    const bool is_enclosed = perils.zone_around(problem.destination()) != nullptr;
    front.verdict =
        front.unproven == Unproven{} ? RouteFront::Verdict::NoneExists : RouteFront::Verdict::GaveUp;
    front.obstacle = obstacle_to(problem);
    if (may_leap && (front.obstacle == Obstacle::Mines || front.obstacle == Obstacle::NoChainOfPlanets) &&
        front.verdict == RouteFront::Verdict::GaveUp) {
        front.obstacle.reset();
    }
    if (!may_leap && perils.bars({problem.start(), problem.way()}) && !is_enclosed &&
        problem.fewest_turns() > front.max_turns) {
        front.turns_to_go_round = problem.fewest_turns();
    }
}

} // namespace

RouteFront find_routes(const World& world, const Ship& ship, const RouteRequest& request,
                       const SearchControl& control) {
    check_request(world, request);
    const routing::Leaps leaps = routing::leaps_for(world, ship, request);
    routing::ShipModel model = routing::model_for(world, ship, request, leaps);
    routing::Effort effort(control);
    Problem problem(model, {ship.position}, request, effort);
    const bool may_leap = !leaps.empty() && model.perils().zone_around(problem.destination()) == nullptr;
    RouteFront front = may_leap ? flights_and_leaps(problem, leaps, control) : flights_for(problem);
    if (model.has_mispredicted()) {
        withdraw_claims(problem, front);
    }
    if (front.routes.empty()) {
        explain_why_none(problem, may_leap, front);
    } else {
        front.by_running_short = cheaper_by_running_short(problem, front.routes);
    }
    if (control.progress) {
        control.progress(1);
    }
    return front;
}

} // namespace warpline
