#include "routing/route.hpp"

#include "base/limits.hpp"
#include "routing/front.hpp"

namespace warpline {
namespace {

/// Adds the routes that refuel, for the numbers of turns in which one tank will not do.
void add_refuelling(routing::Problem& problem, RouteFront& front) {
    constexpr int most_turns_searched = 60;
    const std::optional<int> asked = problem.request.max_turns;
    const int most_turns = front.routes.empty() ? asked.value_or(most_turns_searched)
                                                : front.routes.front().trip.turn_count() - 1;
    std::vector<Route> all =
        routing::refuelling_routes(problem, std::min(most_turns, asked.value_or(most_turns_searched)));
    all.insert(all.end(), front.routes.begin(), front.routes.end());
    std::stable_sort(all.begin(), all.end(), [](const Route& a, const Route& b) {
        return std::pair(a.trip.turn_count(), a.cost) < std::pair(b.trip.turn_count(), b.cost);
    });
    front.routes.clear();
    for (Route& route : all) {
        // A route on one tank stays even if it is dearer: it depends on no planet.
        const bool first_on_one_tank =
            route.top_ups.empty() && !front.routes.empty() && !front.routes.back().top_ups.empty();
        if (front.routes.empty() || route.cost < front.routes.back().cost || first_on_one_tank) {
            front.routes.push_back(std::move(route));
        }
    }
    front.max_turns = front.routes.empty() ? std::min(front.max_turns, most_turns) : front.max_turns;
    // The search for stops is not exhaustive.
    front.verdict = front.routes.empty() ? RouteFront::Verdict::GaveUp : RouteFront::Verdict::Found;
    front.interrupted = problem.effort.interrupted();
}

} // namespace

RouteFront find_routes(const World& world, const Ship& ship, const RouteRequest& request,
                       const SearchControl& control) {
    routing::Repertoire repertoire(world, ship, request.top_warp);
    routing::Effort effort(control);
    routing::Problem problem(repertoire, request, effort);
    RouteFront front = routing::one_tank_front(problem);
    if (request.refuel) {
        add_refuelling(problem, front);
    }
    front.notes = routing::notes_on(problem, ship, front);
    if (control.progress) {
        control.progress(1);
    }
    return front;
}

} // namespace warpline
