#include "answers/run.hpp"

#include "answers/bounds.hpp"
#include "answers/given_values.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "freight/exchange.hpp"
#include "text/freight_words.hpp"
#include "text/group_words.hpp"
#include "trips/goal.hpp"

#include <algorithm>

namespace warpline {
namespace {

RunStop stop_named(const Game& game, const PointOrName& stop) {
    if (const Position* point = std::get_if<Position>(&stop)) {
        return {*point};
    }
    const auto [at, goods] = place_and_goods(game, std::get<std::string>(stop), "stop"_field);
    return {at, parse_cargo_orders(goods, "stop"_field)};
}

} // namespace

std::string RunReply::summary(FieldSpelling spelling) const {
    return run_sentence(basis.world(), wishes, advice, spelling);
}

void read_fields(const JsonValue& given, RunQuestion& question) {
    question.ship = given_id_or_name(given["ship"]);
    question.stops = given_places(given["stop"]);
    question.repeat = given.flag_at("repeat");
    question.any_order = given.flag_at("any_order");
    question.terms = read_search_terms(given, bounds::route_turns);
}

RunReply answer(const World& world, int ship, const RunWish& wish, const Plan& plan, const Game& unplanned,
                const SearchControl& control) {
    RunReply reply{{world, plan, unplanned, {ship}, LastUnloading::IsTakenBack}, wish.wishes};
    const World& basis = reply.basis.world();
    reply.advice =
        advise_run(basis, *find_id(basis.game().ships, ship), wish, plan.stock_levels, "stop"_field, control);
    reply.taken = reply.advice.answer.recommended;
    return reply;
}

RunReply answer(const World& world, const RunQuestion& question, const Plan& plan, const Game& unplanned,
                const SearchControl& control) {
    if (std::ssize(question.stops) > limits::route_stops) {
        reject("{}: a run has up to {} stops, not {}", "stop"_field, limits::route_stops,
               question.stops.size());
    }
    const int ship = own_ship_named(world.game(), question.ship, "ship"_field).id;
    RunWish wish{
        .repeats = question.repeat, .any_order = question.any_order, .wishes = question.terms.as_wishes()};
    std::ranges::transform(question.stops, std::back_inserter(wish.stops),
                           [&](const PointOrName& stop) { return stop_named(world.game(), stop); });
    RunReply reply = answer(world, ship, wish, plan, unplanned, control);
    reply.taken = index_to_take(question.terms, reply.advice.answer, "run");
    return reply;
}

Json goods_json(const Goods& goods) {
    Json json;
    for (const Commodity good : commodities) {
        json[std::string(commodity_key(good))] = goods[good];
    }
    return json;
}

Json run_json(const World& world, const Option& run) {
    const Trip& trip = run.trip();
    const Run& round = run.course().run.value();
    const Call& last = round.calls.back();
    Json json{{"ship", run.subject},
              {"turns", last.turn},
              {"repeat", round.repeats},
              {"load", trip.load()},
              {"fuel_used", trip.fuel_used()},
              {"fuel_left", trip.last().fuel_left},
              {"cost", run.cost},
              {"proof", "best-found"},
              {"mine_risk", trip.mine_risk()},
              {"uncleared_risk", trip.uncleared_risk()},
              {"dangers", dangers_json(world, trip.dangers())},
              {"way_on", way_on_json(run, run.subject)},
              {"changes", run.changes},
              {"notes", group_notes(world, run)},
              {"stops", Json::array()},
              {"short", Json::array()}};
    for (const Call& call : round.calls) {
        const Planet* planet = world.space().planet_at(call.at);
        json["stops"].push_back({{"at", call.at},
                                 {"planet", planet != nullptr ? Json(planet->id) : Json()},
                                 {"turn", call.turn},
                                 {"moved", goods_json(call.moved)}});
    }
    for (const freight::Shortage& shortage : freight::shortages_of(round)) {
        const CargoOrder& order = shortage.order;
        json["short"].push_back({{"at", shortage.at},
                                 {"good", order.good ? commodity_key(*order.good) : "minerals"},
                                 {"asked", or_null(order.amount)},
                                 {"moved", shortage.moved}});
    }
    json["orders"] = orders_json(world, run, run.subject);
    json["affects"] = affects_json(world, run.affects);
    return with_confidence(json, trip.doubts());
}

void to_json(Json& json, const RunReply& reply) {
    const World& world = reply.basis.world();
    const Answer& found = reply.advice.answer;
    json = {{"summary", reply.summary()},
            {"result", found.options.empty() ? "gave-up" : "found"},
            {"host", world.game().host.kind},
            {"nearest", nearest_json(found)},
            {"runs", Json::array()}};
    for (std::size_t index = 0; index < found.options.size(); ++index) {
        json["runs"]
            .emplace_back(run_json(world, found.options[index]))
            .update(advice_json(world, found, index));
    }
}

} // namespace warpline
