#include "live/live_map.hpp"

#include "answers/json_values.hpp"
#include "answers/route.hpp"
#include "fleet/forecast.hpp"
#include "plans/adopting.hpp"
#include "text/advice_words.hpp"
#include "text/checklist_words.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"

namespace warpline {
namespace {

/// The start, and where each turn ends. Across a seam the points go on beyond the edge.
Json path_json(const World& world, const Trip& trip) {
    Position at = trip.turns.front().start;
    Json path = Json::array({{{"at", at}, {"label", ""}}});
    for (const TurnRecord& turn : trip.turns) {
        at = at + world.space().way(at, turn.end);
        path.push_back({{"at", at}, {"label", if_fuel(world, fmt::format("{} kt", turn.fuel_left.value))}});
    }
    return path;
}

bool is_in_the_headline(const Warning& warning) {
    using enum Concern;
    return Concerns{StopsShort, RunsDry, RunsDryLater, NeverArrives}.has(warning.concern);
}

Json trip_json(const World& world, int ship_id) {
    const Ship& ship = *find_id(world.game().ships, ship_id);
    const Trip trip = predict_trip(world, ship);
    const TurnRecord& next = trip.turns.front();
    std::vector<std::string> lines{headline(world, trip)};
    if (trip.turn_count() > 1) {
        lines.push_back(fmt::format("Next turn it is at {}{}.", place_name(world, next.end),
                                    if_fuel(world, fmt::format(" with {} kt", next.fuel_left.value))));
    }
    if (ship.course) {
        lines.push_back(course_remark(world, *ship.course) + '.');
    }
    const ShipForecast forecast = Lookout(world).forecast(ship, trip);
    std::vector<std::string> warnings;
    for (const Warning& warning : forecast.warnings) {
        if (!is_in_the_headline(warning)) {
            warnings.push_back(fmt::format("It {}.", warning_text(world, warning)));
        }
    }
    return with_confidence({{"title", as_a_start(named_ship(world.game(), ship_id))},
                            {"lines", lines},
                            {"warnings", warnings},
                            {"in_trouble", !forecast.warnings.empty()},
                            {"path", path_json(world, trip)}},
                           trip.doubts());
}

Json route_json(const LiveView& view, int ship_id) {
    const World& world = view.world;
    const RouteReply reply = answer(world, RouteQuestion{.ship = {.ship = std::to_string(ship_id)}});
    const Option* route = reply.found.recommended ? offered_in(reply.found) : nullptr;
    if (route == nullptr) {
        return {{"text", reply.found.recommended ? "Your orders are the ones to take." : reply.summary()}};
    }
    Offer offer{reply.summary(), view.turn.plan};
    (route->is_too_risky ? offer.risks : offer.notes) = warning_lines(world, *route);
    adopt(offer.plan, view.turn.game, route->proposal);
    return {{"text", "Recommended:"},
            {"offer", offer_json(view, offer)},
            {"path", path_json(world, route->trip())}};
}

} // namespace

void tell_ship(const LiveView& view, int ship_id, const Tell& tell) {
    const Ship& planned = *find_id(view.world.game().ships, ship_id);
    const std::vector<SideEffect>& affected = view.waiting.by_click.affects;
    if (view.is_waiting(ship_id) || std::ranges::count(affected, ship_id, &SideEffect::ship) > 0) {
        tell({{"trip", trip_json(World(view.turn.game), ship_id)}});
        const Trip trip = predict_trip(view.world, planned);
        tell(
            {{"route",
              {{"text", "With the orders that are waiting on Warpline's page: " + headline(view.world, trip)},
               {"path", path_json(view.world, trip)}}}});
        return;
    }
    tell({{"trip", trip_json(view.world, ship_id)}});
    const bool is_sent =
        !planned.course && !planned.orders.intercepts() && planned.destination() != planned.position;
    tell({{"route", is_sent ? route_json(view, ship_id) : Json{{"text", ""}}}});
}

} // namespace warpline
