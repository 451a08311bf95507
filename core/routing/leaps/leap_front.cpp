#include "routing/leaps/leap_front.hpp"

#include "routing/front.hpp"

namespace warpline::routing {
namespace {

const Route* route_taking(const RouteFront& front, int turns) {
    const auto found =
        std::ranges::find(front.routes, turns, [](const Route& route) { return route.trip.turn_count(); });
    return found != front.routes.end() ? &*found : nullptr;
}

/// Withdraws what routes of another kind may disprove.
void allow_for(const Judgement& others, Route& route) {
    if (others.lower_bound && *others.lower_bound < route.cost) {
        route.lower_bound = std::min(route.lower_bound, *others.lower_bound);
        route.unproven.merge(others.unproven);
    }
}

} // namespace

ShipModel model_for(const World& world, const Ship& ship, const RouteRequest& request, const Leaps& leaps) {
    constexpr double widest_detour = 1'000;
    const double farthest =
        leaps.empty() ? length(world.space().way(ship.position, request.destination)) + widest_detour
                      : limits::coordinate;
    return {world, ship, request.top_warp,
            request.through_hazards ? Perils::Avoids::Death : Perils::Avoids::Harm, farthest};
}

LeapFront::LeapFront(Problem& problem, const Leaps& leaps)
    : problem_(problem), optimiser_(problem, leaps, LeapOptimiser::Proofs::Wanted),
      max_turns_(problem.request().max_turns), most_(problem.costs().high) {}

void LeapFront::keep(Route route) {
    if (routes_.empty() && problem_.request().fastest_only) {
        max_turns_ = turns_;
    } else if (routes_.empty() && !max_turns_) {
        max_turns_ = std::min(limits::route_turns, turns_ + turns_beyond_fastest);
    }
    routes_.push_back(std::move(route));
}

void LeapFront::leave_open(const Unproven& why) {
    gaps_.merge(why);
    may_be_faster_ = may_be_faster_ || (routes_.empty() && why != Unproven{});
}

void LeapFront::add_on_one_tank(const Route* flight) {
    Judgement leaping =
        optimiser_.on_one_tank(turns_, flight != nullptr ? std::min(most_, flight->cost - 1_kt) : most_);
    std::optional<Route> best = std::move(leaping.route);
    if (best) {
        best->lower_bound = best->cost;
        leaping_on_one_tank_.insert(turns_);
    } else if (flight != nullptr && flight->cost <= most_) {
        best = *flight;
    }
    if (!best) {
        leave_open(leaping.unproven);
        leave_open(flight != nullptr && flight->lower_bound <= most_ ? flight->unproven : Unproven{});
        return;
    }
    allow_for(leaping, *best);
    most_ = best->cost - 1_kt;
    one_tank_will_do_ = true;
    keep(std::move(*best));
}

void LeapFront::add_with_stops(const Route* flight) {
    const Kilotons most =
        flight != nullptr ? std::min(most_with_stops_, flight->cost - 1_kt) : most_with_stops_;
    Judgement leaping = optimiser_.with_stops(turns_, most);
    std::optional<Route> best = std::move(leaping.route);
    if (best) {
        best->lower_bound = best->cost;
    } else if (flight != nullptr && flight->cost <= most_with_stops_) {
        best = *flight;
    }
    if (!best) {
        leave_open(leaping.unproven);
        return;
    }
    allow_for(
        {.lower_bound = optimiser_.least_with_stops(turns_, best->cost), .unproven = {.refuelling = true}},
        *best);
    most_with_stops_ = best->cost - 1_kt;
    keep(std::move(*best));
}

void LeapFront::advance(const RouteFront& flights) {
    const Route* flight = route_taking(flights, ++turns_);
    if (flight == nullptr && optimiser_.is_overdrawn()) {
        leave_open({.budget = true});
        return;
    }
    const bool stops = flight != nullptr && flight->taken_on() > 0_kt;
    add_on_one_tank(stops ? nullptr : flight);
    if (problem_.request().refuel && !one_tank_will_do_) {
        add_with_stops(stops ? flight : nullptr);
    }
}

std::optional<int> LeapFront::outrun_flight() {
    const int last = std::min(problem_.fewest_turns() - 1, limits::route_turns);
    // What no bound covers, such as a storm, may take a ship farther than it flies.
    while (turns_ < std::min(last, max_turns_.value_or(last)) &&
           problem_.coverage(turns_ + 1).geometry_holds) {
        advance({});
    }
    return max_turns_;
}

void LeapFront::weigh_against(const RouteFront& flights, Route& route) {
    const int turns = route.trip.turn_count();
    Unproven open = flights.unproven;
    open.refuelling = false;
    const bool is_before_the_fastest =
        flights.faster_is_ruled_out && turns < flights.routes.front().trip.turn_count();
    if (const Route* flight = route_taking(flights, turns); flight != nullptr && flight->taken_on() == 0_kt) {
        allow_for({.lower_bound = flight->lower_bound, .unproven = flight->unproven}, route);
    } else if (!is_before_the_fastest && (open != Unproven{} || turns > flights.max_turns)) {
        allow_for(optimiser_.by_bounds(By::Flight, turns, route.cost - 1_kt), route);
    }
}

RouteFront LeapFront::merged_with(RouteFront flights) {
    while (turns_ < max_turns_.value_or(flights.max_turns)) {
        advance(flights);
    }
    for (Route& route : routes_) {
        if (leaping_on_one_tank_.contains(route.trip.turn_count())) {
            weigh_against(flights, route);
        }
        for (const Route& flight : flights.routes) {
            if (flight.trip.turn_count() <= route.trip.turn_count() && flight.constant_warp &&
                route.taken_on() == 0_kt) {
                route.constant_warp = flight.constant_warp;
            }
        }
    }
    const int faster = routes_.empty() ? 0 : routes_.front().trip.turn_count() - 1;
    const bool no_flight_is_faster =
        flights.faster_is_ruled_out || faster == 0 ||
        (flights.routes.empty() && flights.unproven == Unproven{} && faster <= flights.max_turns) ||
        optimiser_.is_too_far(By::Flight, faster);
    flights.faster_is_ruled_out = !routes_.empty() && no_flight_is_faster && !may_be_faster_;
    flights.unproven.merge(gaps_);
    flights.routes = std::move(routes_);
    flights.max_turns = turns_;
    flights.interrupted = flights.interrupted || problem_.effort().interrupted();
    return flights;
}

} // namespace warpline::routing
