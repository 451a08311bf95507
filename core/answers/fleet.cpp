#include "answers/fleet.hpp"

#include "answers/group_reply.hpp"
#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/text.hpp"
#include "plans/attention.hpp"
#include "text/fleet_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace warpline {
namespace {

Kilotons missing_fuel(const ShipForecast& forecast) {
    Kilotons most;
    for (const Warning& warning : forecast.warnings) {
        most = std::max(most, warning.wanted.value_or(FuelWanted{}).missing);
    }
    return most;
}

Json fixes_json(const World& world, const ShipForecast& forecast) {
    Json list = Json::array();
    for (const Warning& warning : forecast.warnings) {
        for (const Fix& fix : warning.fixes) {
            list.push_back({{"concern", concern_key(warning.concern)},
                            {"text", fix_text(world, *forecast.ship, fix)},
                            {"safe", is_safe(fix, warning.concern, forecast.ship->id)},
                            {"changes", fix.changes},
                            {"affects", affects_json(world, fix.affects)}});
            if (fix.rescue) {
                list.back()["rescue"] = group_plan_json(world, *fix.rescue);
            }
        }
    }
    return list;
}

} // namespace

std::vector<std::string> warning_texts(const World& world, const ShipForecast& forecast) {
    std::vector<std::string> texts;
    texts.reserve(forecast.warnings.size());
    for (const Warning& warning : forecast.warnings) {
        texts.push_back(warning_text(world, warning) + (warning.is_estimate ? " (estimate)" : "") +
                        (warning.fixes.empty()
                             ? ""
                             : ". Fix: " + joined(fix_texts(world, *forecast.ship, warning), ", or ")));
    }
    return texts;
}

std::vector<std::string> note_texts(const World& world, const ShipForecast& forecast) {
    std::vector<std::string> texts;
    texts.reserve(forecast.notes.size());
    for (const Warning& note : forecast.notes) {
        texts.push_back(warning_text(world, note));
    }
    return texts;
}

FleetReply answer(const World& world, const FleetQuestion& /*question*/, const Plan& plan,
                  const Game& unplanned) {
    FleetReply reply{&world, forecast_fleet(world), objections_to(plan, unplanned)};
    reply.needing_attention =
        static_cast<int>(std::ranges::count_if(reply.forecasts, [&](const ShipForecast& each) {
            return !each.warnings.empty() || plan.set_aside.contains(each.ship->id);
        }));
    return reply;
}

void to_json(Json& json, const FleetReply& reply) {
    const World& world = *reply.world;
    const Game& game = world.game();
    json = {{"host", game.host.kind},    {"host_reason", game.host.reason},
            {"player", game.player},     {"turn", game.turn},
            {"game", game.name},         {"bare_result", game.bare_result},
            {"warnings", game.warnings}, {"ships", Json::array()}};
    for (const ShipForecast& each : reply.forecasts) {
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
             {"warnings", warning_texts(world, each)},
             {"notes", note_texts(world, each)},
             {"dangers", dangers_json(world, each.dangers)},
             {"missing", missing_fuel(each)},
             {"fixes", fixes_json(world, each)}},
            next.doubts));
    }
    add_objections(json, reply.objections);
}

} // namespace warpline
