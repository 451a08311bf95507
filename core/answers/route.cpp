#include "answers/route.hpp"

#include "advice/group_advice.hpp"
#include "advice/route_advice.hpp"
#include "answers/asked_ship.hpp"
#include "answers/bounds.hpp"
#include "answers/given_values.hpp"
#include "answers/group_reply.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/leap_words.hpp"
#include "text/route_words.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <fmt/format.h>

namespace warpline {
namespace {

Wishes route_wishes(const World& world, const RouteQuestion& question, const Ship& ship) {
    if (question.arrive_empty && question.terms.reserve) {
        reject("{} and {} exclude each other", "reserve"_field, "arrive_empty"_field);
    }
    if (question.terms.least_fuel && question.ship.fuel) {
        reject("{} and {} exclude each other", "fuel"_field, "least_fuel"_field);
    }
    Wishes wishes = along_the_course(question.terms.as_wishes(), world, ship, question.ship.to.empty());
    Terms& terms = wishes.terms;
    terms.fixed_fuel = question.ship.fuel.has_value();
    terms.arrive_empty = question.arrive_empty;
    terms.orbit = question.orbit;
    terms.refuel = question.refuel;
    terms.through_hazards = question.through_hazards;
    terms.safe = question.safe;
    terms.top_warp = question.ship.warp.value_or(Warp{limits::warp});
    terms.jumps = question.jumps;
    terms.chunnels = question.chunnels;
    return wishes;
}

std::vector<int> convoy_asked_for(const Game& game, const RouteQuestion& question) {
    std::vector<int> ids;
    ids.reserve(question.ships.size());
    for (const IdOrName& ship : question.ships) {
        ids.push_back(own_ship_named(game, ship, "ships"_field).id);
    }
    if (ids.empty() && question.convoy) {
        const auto named = std::ranges::find(game.convoys, name_key(*question.convoy),
                                             [](const Convoy& convoy) { return name_key(convoy.name); });
        if (named == game.convoys.end()) {
            reject("{}: no ships that are together have the name {}; {} forms a convoy", "convoy"_field,
                   quoted_value(*question.convoy), "ships"_field);
        }
        ids = named->ships;
    }
    return ids;
}

void advise_the_convoy(RouteReply& reply, const RouteQuestion& question, const SearchControl& control) {
    const World& world = *reply.world;
    const ShipDescription& described = question.ship;
    if (ShipDescription{.to = described.to, .warp = described.warp} != described || question.arrive_empty ||
        question.through_hazards || question.jumps || question.chunnels) {
        reject("{}: a convoy only flies, with its ships as they are: leave out what describes one ship, and "
               "{}, {}, {} and {}",
               "ships"_field, "arrive_empty"_field, "through_hazards"_field, "jumps"_field, "chunnels"_field);
    }
    reply.ship = asked_ship(world, {.ship = std::to_string(reply.convoy.front()), .to = described.to},
                            {ShipRule::NeedsWaypoint})
                     .ship;
    reply.wishes = route_wishes(world, question, reply.ship);
    reply.found = advise_convoy(world, reply.convoy, reply.wishes, control);
    for (Option& route : reply.found.options) {
        route.proposal.convoy.value().name = trimmed(question.convoy.value_or(""));
    }
}

/// The figures of fuel are for all its ships together.
void add_convoy(Json& json, const World& world, const Option& route) {
    json.update(group_plan_json(world, route));
    Kilotons load;
    Kilotons left;
    for (const auto& [id, trip] : route.trips) {
        load += trip.load();
        left += trip.last().fuel_left;
    }
    json.update(
        {{"load", load}, {"fuel_left", left}, {"mine_risk", route.mine_risk()}, {"missing", route.missing}});
}

Json route_json(const World& world, const Answer& front, std::size_t index) {
    const Option& route = front.options[index];
    Json json{{"turns", route.turns()},
              {"load", route.trip().load()},
              {"fuel_used", route.trip().fuel_used()},
              {"fuel_left", route.trip().last().fuel_left},
              {"proof", proof_key(route)},
              {"unproven", unproven_reasons(route.unproven)},
              {"cost", route.cost},
              {"lower_bound", route.lower_bound},
              {"mine_risk", route.trip().mine_risk()},
              {"uncleared_risk", route.trip().uncleared_risk()},
              {"dangers", dangers_json(world, route.trip().dangers())},
              {"constant_warp", nullptr}};
    if (const auto& constant = route.constant_warp) {
        json["constant_warp"] = {
            {"warp", constant->warp}, {"cost", constant->cost}, {"saving", constant->cost - route.cost}};
    }
    json.update(advice_json(world, front, index));
    json["way_on"] = way_on_json(route, route.subject);
    json["orders"] = orders_json(world, route, route.subject);
    for (const Ship* end : route.proposal.convoy ? std::vector<const Ship*>() : chunnel_ends_of(route)) {
        json["companions"].push_back({{"id", end->id},
                                      {"load", route.trips.at(end->id).load()},
                                      {"orders", orders_json(world, route, end->id)}});
    }
    json["affects"] = affects_json(world, route.affects);
    if (const std::optional<Trip>& trip = route.with_surplus) {
        json["with_surplus"] = {
            {"load", trip->load()}, {"fuel_used", trip->fuel_used()}, {"fuel_left", trip->last().fuel_left}};
    }
    if (front.fuel_there) {
        json["missing"] = route.missing;
        json["from_ships"] = route.from_ships();
    }
    json = with_confidence(json, route.trip().doubts());
    if (route.proposal.convoy) {
        add_convoy(json, world, route);
    }
    return json;
}

} // namespace

std::string RouteReply::summary(FieldSpelling spelling) const {
    return convoy.empty() ? route_sentence(*world, wishes, found, spelling)
                          : convoy_sentence(*world, wishes, found, spelling);
}

std::vector<std::string> RouteReply::notes(FieldSpelling spelling) const {
    if (!convoy.empty()) {
        return {};
    }
    std::vector<std::string> lines = route_notes(ship, found, spelling);
    if (const Convoy* its_own = world->game().convoy_of(ship.id)) {
        lines.push_back(
            fmt::format("The ship flies in {}. {} routes them all.", convoy_text(*its_own, ship.id),
                        fmt::format("{} {}", spelling != nullptr ? spelling("ships") : "Asking for the ships",
                                    fmt::join(its_own->ships, ","))));
    }
    return lines;
}

void read_fields(const JsonValue& given, RouteQuestion& question) {
    read_fields(given, question.ship);
    std::ranges::transform(given.list_at("ships", limits::group_ships), std::back_inserter(question.ships),
                           given_id_or_name);
    question.convoy = given.get("convoy", &JsonValue::text);
    question.terms = read_search_terms(given, bounds::route_turns);
    question.arrive_empty = given.flag_at("arrive_empty");
    question.orbit = given.flag_at("orbit");
    question.refuel = given.flag_at("refuel");
    question.through_hazards = given.flag_at("through_hazards");
    question.safe = given.flag_at("safe");
    question.jumps = given.flag_at("jumps");
    question.chunnels = given.flag_at("chunnels");
    question.budget = given.get("budget", &JsonValue::decimal, bounds::millions_of_moves);
    question.time_limit = given.get("time_limit", &JsonValue::decimal, bounds::search_seconds);
}

RouteReply answer(const World& world, const RouteQuestion& question, SearchControl control) {
    if (question.budget) {
        control.node_budget = static_cast<std::int64_t>(1e6 * *question.budget);
    }
    if (question.time_limit) {
        control.time_limit = std::chrono::duration<double>(*question.time_limit);
    }
    RouteReply reply{.world = &world, .convoy = convoy_asked_for(world.game(), question)};
    if (reply.convoy.empty()) {
        reply.ship = asked_ship(world, question.ship, {ShipRule::NeedsWaypoint}).ship;
        reply.wishes = route_wishes(world, question, reply.ship);
        reply.found = advise_routes(world, reply.ship, reply.wishes, control);
    } else {
        advise_the_convoy(reply, question, control);
    }
    reply.taken = index_to_take(question.terms, reply.found, "route");
    return reply;
}

void to_json(Json& json, const RouteReply& reply) {
    constexpr std::array verdicts{"found", "no-route", "gave-up"};
    const Answer& front = reply.found;
    std::vector<std::string> notes = reply.notes();
    std::ranges::move(unproven_notes(front), std::back_inserter(notes));
    json = {{"summary", reply.summary()},
            {"result", verdicts.at(static_cast<std::size_t>(front.verdict))},
            {"host", reply.world->game().host.kind},
            {"max_turns", front.max_turns},
            {"interrupted", front.interrupted},
            {"notes", notes},
            {"nearest", nearest_json(front)},
            {"changes", front.changes},
            {"unproven", unproven_reasons(front.unproven)},
            {"faster_ruled_out", front.faster_is_ruled_out},
            {"routes", Json::array()}};
    if (const Convoy* convoy = reply.world->game().convoy_of(reply.ship.id)) {
        json["convoy"] = {{"name", convoy->name}, {"ships", convoy->ships}};
    }
    for (std::size_t index = 0; index < front.options.size(); ++index) {
        json["routes"].push_back(route_json(*reply.world, front, index));
    }
}

} // namespace warpline
