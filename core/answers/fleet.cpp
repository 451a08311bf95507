#include "answers/fleet.hpp"

#include "answers/group_reply.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "fleet/fleet_fixes.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/goal.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace warpline {
namespace {

Kilotons missing_fuel(const Inbox& inbox, const ShipForecast& forecast) {
    Kilotons most;
    for (const Warning& warning : forecast.warnings) {
        most = std::max(most, inbox.ways_out_of(warning)->wanted.value_or(FuelWanted{}).missing);
    }
    return most;
}

Json fix_json(const World& world, const Inbox& inbox, const Fix& fix) {
    Json json{{"concern", concern_key(fix.concern)},
              {"fix", fix_name(inbox, fix)},
              {"text", fix_text(world, fix)},
              {"safe", fix.is_safe},
              {"turns", fix.trip.turn_count()},
              {"end", fix.trip.last().end},
              {"fuel_used", fix.trip.fuel_used()},
              {"fuel_left", fix.trip.last().fuel_left},
              {"mine_risk", fix.trip.mine_risk()},
              {"remains", Json::array()},
              {"changes", fix.changes},
              {"affects", affects_json(world, fix.affects)}};
    for (const Warning& warning : fix.remaining) {
        json["remains"].push_back(
            {{"ship", warning.ship}, {"kind", concern_key(warning.concern)}, {"chance", warning.chance}});
    }
    if (fix.plan) {
        json["orders"] = orders_json(world, *fix.plan, fix.ship);
    }
    if (fix.plan && fix.way == Fix::Way::Rescue) {
        json["rescue"] = group_plan_json(world, *fix.plan);
    }
    return json;
}

Json fixes_json(const World& world, const Inbox& inbox, const std::vector<const Fix*>& fixes) {
    Json list = Json::array();
    for (const Fix* fix : fixes) {
        list.push_back(fix_json(world, inbox, *fix));
    }
    return list;
}

Json card_json(const World& world, const Inbox& inbox, const Card& card) {
    const Warning& worst = card.worst();
    const std::string impasse = impasse_text(world, inbox, card);
    Json json{{"kind", concern_key(worst.concern)},
              {"ships", Json::array()},
              {"turn", worst.turn},
              {"chance", worst.chance},
              {"stake", stake_key(worst.stake)},
              {"loss", worst.loss},
              {"text", card_text(world, card)},
              {"left_alone", card.is_left_alone},
              {"fixes", Json::array()},
              {"why_not", impasse.empty() ? Json() : Json(impasse)}};
    for (const Warning& warning : card.warnings) {
        json["ships"].push_back(warning.ship);
    }
    for (const CardFix& fix : inbox.fixes_of(card)) {
        json["fixes"].push_back({{"text", fix_text(world, card, fix)},
                                 {"safe", is_safe(fix)},
                                 {"parts", fixes_json(world, inbox, fix)}});
    }
    return json;
}

std::vector<std::string> note_texts(const World& world, const ShipForecast& forecast) {
    std::vector<std::string> texts;
    std::ranges::transform(forecast.notes, std::back_inserter(texts),
                           [&](const Warning& note) { return warning_text(world, note); });
    return texts;
}

} // namespace

std::vector<std::string> warning_texts(const FleetReply& reply, const ShipForecast& forecast) {
    const World& world = *reply.world;
    std::vector<std::string> texts;
    texts.reserve(forecast.warnings.size());
    for (const Warning& warning : forecast.warnings) {
        std::vector<std::string> fixes;
        std::ranges::transform(reply.inbox.ways_out_of(warning)->fixes, std::back_inserter(fixes),
                               [&](const Fix& fix) { return fix_text(world, fix); });
        texts.push_back(warning_text(world, warning) + (warning.is_estimate ? " (estimate)" : "") +
                        (fixes.empty() ? "" : ". Fix: " + joined(fixes, ". Or: ")));
    }
    return texts;
}

std::string fix_name(const Inbox& inbox, const Fix& fix) {
    const std::vector<const Fix*> fixes = inbox.fixes_of(fix.ship);
    const auto number = std::ranges::find(fixes, &fix) - fixes.begin() + 1;
    return number > 1 ? fmt::format("{}:{}", fix.ship, number) : std::to_string(fix.ship);
}

CardFix fixes_named(const World& world, const Inbox& inbox, const std::vector<std::string>& names) {
    CardFix chosen;
    for (const std::string_view name : names) {
        // A ship's name may have a colon of its own.
        const std::size_t colon = name.rfind(':');
        const std::optional<std::int64_t> number =
            colon != std::string_view::npos ? whole_number(name.substr(colon + 1)) : std::nullopt;
        const Ship& ship = own_ship_named(world.game(), number ? name.substr(0, colon) : name, "--fix");
        const std::vector<const Fix*> fixes = inbox.fixes_of(ship.id);
        if (number.value_or(1) < 1 || number.value_or(1) > std::ssize(fixes)) {
            reject("--fix: ship {} has {}", ship.id,
                   fixes.empty()       ? "no fix"
                   : fixes.size() == 1 ? "only one fix"
                                       : fmt::format("the fixes 1 to {}", fixes.size()));
        }
        const Fix* fix = fixes[static_cast<std::size_t>(number.value_or(1) - 1)];
        for (const Fix* other : chosen) {
            const auto clashes = [&](const auto& entry) {
                return other->proposal.ships.contains(entry.first) &&
                       other->proposal.ships.at(entry.first) != entry.second;
            };
            if (other->ship == fix->ship || std::ranges::any_of(fix->proposal.ships, clashes)) {
                reject("--fix: {} and {} give orders to the same ship, so take one and look again",
                       fix_name(inbox, *other), fix_name(inbox, *fix));
            }
        }
        chosen.push_back(fix);
    }
    return chosen;
}

FleetReply answer(const World& world, const FleetQuestion& /*question*/, const Plan& plan,
                  const Game& unplanned) {
    FleetReply reply{&world, full_inbox(world, plan.left_alone), objections_to(plan, unplanned)};
    reply.needing_attention = static_cast<int>(ships_to_attend(reply.inbox, plan).size());
    return reply;
}

void to_json(Json& json, const FleetReply& reply) {
    const World& world = *reply.world;
    const Game& game = world.game();
    json = {{"host", game.host.kind},    {"host_reason", game.host.reason},
            {"player", game.player},     {"turn", game.turn},
            {"game", game.name},         {"bare_result", game.bare_result},
            {"warnings", game.warnings}, {"cards", Json::array()},
            {"notes", Json::array()},    {"ships", Json::array()}};
    const Inbox& inbox = reply.inbox;
    for (const Card& card : inbox.cards) {
        json["cards"].push_back(card_json(world, inbox, card));
    }
    for (const Note& note : inbox.notes) {
        json["notes"].push_back(
            {{"kind", note_key(note.kind)}, {"ships", note.ships}, {"text", note_text(world, inbox, note)}});
    }
    for (const ShipForecast* forecast : inbox.by_urgency()) {
        const ShipForecast& each = *forecast;
        const Ship& ship = *each.ship;
        const TurnRecord& next = each.next;
        json["ships"].push_back(with_confidence(
            {{"id", ship.id},
             {"name", ship.name},
             {"position", ship.position},
             {"mass", ship.mass()},
             {"fuel", ship.fuel},
             {"warp", ship.orders.warp},
             {"waypoint", next.aim},
             {"end", next.end},
             {"fuel_left", next.fuel_left},
             {"outcome", next.outcome},
             {"turns_to_go", or_null(each.turns_to_go)},
             {"mine_risk", next.mine_risk},
             {"uncleared_risk", next.uncleared_risk},
             {"events", event_words(next)},
             {"mission", mission_title(ship.orders)},
             {"mission_number", or_null(ship.orders.mission_in_game.value_or(NumberedMission{}).number)},
             {"enemy", ship.orders.enemy},
             {"warnings", warning_texts(reply, each)},
             {"notes", note_texts(world, each)},
             {"dangers", dangers_json(world, each.dangers)},
             {"missing", missing_fuel(inbox, each)},
             {"fixes", fixes_json(world, inbox, inbox.fixes_of(ship.id))}},
            next.doubts));
    }
    add_objections(json, reply.objections);
}

} // namespace warpline
