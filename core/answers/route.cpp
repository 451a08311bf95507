#include "answers/route.hpp"

#include "answers/asked_ship.hpp"
#include "answers/bounds.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "text/route_words.hpp"

#include <array>
#include <chrono>
#include <cstdint>

namespace warpline {
namespace {

RouteRequest route_request(const RouteQuestion& question, const Ship& ship) {
    if (question.arrive_empty && question.terms.reserve) {
        reject("{} and {} exclude each other", "reserve"_field, "arrive_empty"_field);
    }
    return {.destination = ship.orders.last_waypoint(),
            .max_turns = question.terms.max_turns,
            .reserve = question.terms.reserve_or_default(),
            .fixed_fuel = question.ship.fuel.has_value(),
            .arrive_empty = question.arrive_empty,
            .max_risk = question.terms.max_chance(),
            .orbit = question.orbit,
            .refuel = question.refuel,
            .through_hazards = question.through_hazards,
            .safe = question.safe,
            .top_warp = question.ship.warp.value_or(Warp{limits::warp}),
            .jumps = question.jumps,
            .chunnels = question.chunnels};
}

Json route_json(const World& world, const Ship& ship, const RouteFront& front, const Route& route) {
    Json json{{"turns", route.trip.turn_count()},
              {"load", route.load},
              {"fuel_used", route.trip.fuel_used()},
              {"fuel_left", route.trip.last().fuel_left},
              {"proof", proof_key(route)},
              {"unproven", unproven_reasons(route.unproven)},
              {"cost", route.cost},
              {"lower_bound", route.lower_bound},
              {"mine_risk", route.trip.mine_risk()},
              {"dangers", dangers_json(world, route.trip.dangers())},
              {"constant_warp", nullptr}};
    if (const auto& constant = route.constant_warp) {
        json["constant_warp"] = {
            {"warp", constant->warp}, {"cost", constant->cost}, {"saving", constant->cost - route.cost}};
    }
    json["orders"] = route_orders_json(ship, route);
    for (const Assignment& companion : route.companions) {
        json["companions"].push_back({{"id", companion.ship.id},
                                      {"load", companion.ship.fuel},
                                      {"orders", companion_orders_json(companion)}});
    }
    if (front.fuel_there) {
        json["missing"] = route.missing;
        json["from_ships"] = route.from_ships;
    }
    return with_confidence(json, route.trip.doubts());
}

} // namespace

void read_fields(QuestionReader& reader, RouteQuestion& question) {
    read_fields(reader, question.ship);
    question.terms = read_search_terms(reader, bounds::route_turns);
    question.arrive_empty = reader.flag("arrive_empty");
    question.orbit = reader.flag("orbit");
    question.refuel = reader.flag("refuel");
    question.through_hazards = reader.flag("through_hazards");
    question.safe = reader.flag("safe");
    question.jumps = reader.flag("jumps");
    question.chunnels = reader.flag("chunnels");
    question.budget = reader.get("budget", &GivenValue::decimal, bounds::millions_of_moves);
    question.time_limit = reader.get("time_limit", &GivenValue::decimal, bounds::search_seconds);
}

RouteReply answer(const World& world, const RouteQuestion& question, SearchControl control) {
    if (question.budget) {
        control.node_budget = static_cast<std::int64_t>(1e6 * *question.budget);
    }
    if (question.time_limit) {
        control.time_limit = std::chrono::duration<double>(*question.time_limit);
    }
    RouteReply reply{&world,
                     asked_ship(world, question.ship, {ShipRule::NeedsWaypoint, ShipRule::OneLegOnly}).ship};
    reply.request = route_request(question, reply.ship);
    reply.front = advise_routes(world, reply.ship, reply.request, control);
    std::vector<int> turns;
    turns.reserve(reply.front.routes.size());
    for (const Route& route : reply.front.routes) {
        turns.push_back(route.trip.turn_count());
    }
    reply.taken = index_to_take(question.terms, turns, "route");
    reply.summary = route_sentence(world, reply.request, reply.front);
    reply.notes = route_notes(reply.ship, reply.front);
    return reply;
}

void to_json(Json& json, const RouteReply& reply) {
    constexpr std::array verdicts{"found", "no-route", "gave-up"};
    const RouteFront& front = reply.front;
    json = {{"summary", reply.summary},
            {"result", verdicts.at(static_cast<std::size_t>(front.verdict))},
            {"host", reply.world->game().host.kind},
            {"max_turns", front.max_turns},
            {"interrupted", front.interrupted},
            {"notes", reply.notes},
            {"changes", front.changes},
            {"unproven", unproven_reasons(front.unproven)},
            {"faster_ruled_out", front.faster_is_ruled_out},
            {"routes", Json::array()}};
    for (const Route& route : front.routes) {
        json["routes"].push_back(route_json(*reply.world, reply.ship, front, route));
    }
}

} // namespace warpline
