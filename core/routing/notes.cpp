#include "routing/front.hpp"
#include "text/words.hpp"

namespace warpline::routing {
namespace {

std::optional<std::string> why_there_is_none(Problem& problem) {
    const RouteRequest& request = problem.request;
    const Ship& ship = problem.vessel.ship();
    if (problem.repertoire.top_warp().value == 0) {
        return "The ship is held to warp 0.";
    }
    if (request.max_risk && problem.every_way_is_too_risky()) {
        return "The start or the destination lies too deep in a minefield for that risk.";
    }
    if (request.arrive_empty && ship.can(Ability::Ramscoop)) {
        return "The ramscoop refills the tank after every move.";
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> notes_on(Problem& problem, const Ship& as_ordered, const RouteFront& front) {
    std::vector<std::string> notes = orders_set_aside(problem.world, as_ordered, true);
    if (front.routes.empty()) {
        const std::optional<std::string> cause = why_there_is_none(problem);
        return cause ? std::vector{*cause} : std::vector<std::string>();
    }
    if (front.routes.front().trip.events().has(Event::CloakFailed)) {
        notes.emplace_back("The cloak fails whatever the load, so the ship is seen.");
    }
    return notes;
}

} // namespace warpline::routing
