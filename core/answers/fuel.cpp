#include "answers/fuel.hpp"

#include "answers/asked_ship.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "text/explain.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/party.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/core.h>

namespace warpline {
namespace {

std::string warp_summary(const WarpTable& table, Fuelling fuelling) {
    if (!table.fastest || !table.cheapest) {
        return fuelling == Fuelling::Aboard ? "No warp arrives on the fuel aboard."
                                            : "No warp arrives, whatever the load.";
    }
    const auto figures = [&](Warp warp) {
        const WarpOption& option = table.options[warp.value - 1];
        return fmt::format("{}, {} kt{}", counted(option.turns, "turn"), option.fuel_used.value,
                           option.fuel_left == 0_kt ? ", arriving empty" : "");
    };
    if (table.fastest == table.cheapest) {
        return fmt::format("Warp {} is both the fastest that arrives and the cheapest: {}.",
                           table.fastest->value, figures(*table.fastest));
    }
    return fmt::format("Warp {} is the fastest that arrives ({}), and warp {} the cheapest ({}).",
                       table.fastest->value, figures(*table.fastest), table.cheapest->value,
                       figures(*table.cheapest));
}

std::string trip_summary(const FuelReply& reply, Fuelling fuelling) {
    std::string outcome = headline(*reply.world, reply.trip);
    if (fuelling == Fuelling::Aboard) {
        return outcome;
    }
    const bool enough = reply.trip.outcome() == Outcome::Arrives;
    return fmt::format("{} {} kt. {}", enough ? "Load" : "It will not do to load even", reply.ship.fuel.value,
                       outcome);
}

Json turn_json(const TurnRecord& turn) {
    return with_confidence({{"end", turn.end},
                            {"fuel_left", turn.fuel_left},
                            {"outcome", turn.outcome},
                            {"start", turn.start},
                            {"waypoint", turn.aim},
                            {"warp", turn.flight.warp},
                            {"mass", turn.flight.mass},
                            {"fuel_needed", turn.move.needed},
                            {"fuel_used", turn.fuel_used()},
                            {"mine_risk", turn.mine_risk},
                            {"events", event_words(turn)}},
                           turn.doubts);
}

Json robbery_json(const Robbery& robbery) {
    const auto kept = [&](Kilotons had) { return std::max(0_kt, had - robbery.room); };
    return {{"fuel", robbery.fuel},
            {"cargo", robbery.cargo},
            {"drains", robbery.surely_drains()},
            {"drains_up_to", robbery.room},
            {"victim_fuel_left", MassRange{kept(robbery.fuel_there.low), kept(robbery.fuel_there.high)}}};
}

} // namespace

void read_fields(const JsonValue& given, FuelQuestion& question) {
    read_fields(given, question.ship);
    question.explain = given.flag_at("explain");
}

FuelReply answer(const World& world, const FuelQuestion& question) {
    const ShipDescription& described = question.ship;
    const AskedShip asked = asked_ship(world, described, {ShipRule::NeedsWaypoint});
    FuelReply reply{&world, asked.ship};
    if (!described.warp) {
        reply.warps = warp_table(world, asked.ship, asked.fuelling);
    }
    // A game's ship keeps its own warp, unless it was standing and is now sent somewhere.
    const bool has_warp =
        described.warp || (described.ship && (asked.ship.orders.warp.value > 0 || described.to.empty()));
    if (!has_warp) {
        reply.ship.orders.warp = reply.warps->fastest.value_or(Warp{limits::warp});
    }
    reply.ship = fuelled(world, reply.ship, asked.fuelling);
    // Without a new course the question is what the game's orders will do, other ships' too.
    const bool is_sent = described.warp || !described.to.empty();
    const Party party = is_sent ? own_course(world, reply.ship) : Party(world, reply.ship);
    reply.changes = party.changes();
    reply.trip = predict_trip(world, party);
    if (reply.trip.how == Trip::End::TooLong) {
        reject("{}: the trip takes more than the limit of {}", "to"_field,
               counted(reply.trip.turn_count(), "turn"));
    }
    reply.summary =
        has_warp ? trip_summary(reply, asked.fuelling) : warp_summary(*reply.warps, asked.fuelling);
    reply.notes = own_course_notes(reply.changes, reply.ship);
    if (question.explain) {
        for (const TurnRecord& turn : reply.trip.turns) {
            reply.explanations.push_back(explain(world, turn));
        }
    }
    return reply;
}

void to_json(Json& json, const FuelReply& reply) {
    const World& world = *reply.world;
    const Trip& trip = reply.trip;
    json = with_confidence({{"outcome", trip.outcome()}}, trip.doubts());
    json.update({{"end", trip.last().end},
                 {"fuel_used", trip.fuel_used()},
                 {"fuel_left", trip.last().fuel_left},
                 {"summary", reply.summary},
                 {"host", world.game().host.kind},
                 {"warp", reply.ship.orders.warp},
                 {"load", reply.ship.fuel},
                 {"never_arrives", trip.how == Trip::End::NeverEnds},
                 {"mine_risk", trip.mine_risk()},
                 {"uncleared_risk", trip.uncleared_risk()},
                 {"dangers", dangers_json(world, trip.dangers())},
                 {"notes", reply.notes},
                 {"changes", reply.changes},
                 {"turns", Json::array()}});
    if (const std::optional<Robbery>& robbery = trip.turns.front().robbery) {
        json["robbery"] = robbery_json(*robbery);
    }
    for (const TurnRecord& turn : trip.turns) {
        json["turns"].push_back(turn_json(turn));
    }
    for (std::size_t turn = 0; turn < reply.explanations.size(); ++turn) {
        json["turns"][turn]["explanation"] = reply.explanations[turn];
    }
    if (reply.warps) {
        json["cheapest_warp"] = or_null(reply.warps->cheapest);
        json["fastest_warp"] = or_null(reply.warps->fastest);
        for (const WarpOption& option : reply.warps->options) {
            json["warps"].push_back(with_confidence({{"warp", option.warp},
                                                     {"outcome", option.outcome},
                                                     {"turns", option.turns},
                                                     {"load", option.load},
                                                     {"fuel_used", option.fuel_used},
                                                     {"fuel_left", option.fuel_left},
                                                     {"end", option.end},
                                                     {"range", or_null(option.range)}},
                                                    option.doubts));
        }
    }
}

} // namespace warpline
