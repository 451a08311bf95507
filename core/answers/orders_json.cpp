#include "answers/orders_json.hpp"

#include "answers/json_values.hpp"
#include "text/effect_words.hpp"
#include "turn/missions.hpp"
#include "turn/steps.hpp"

namespace warpline {

void to_json(Json& json, const OrderChange& change) {
    json = {{"ship", change.ship}};
    const auto put = [&](const char* key, const auto& value) {
        if (value) {
            json[key] = *value;
        }
    };
    put("warp", change.warp);
    put("waypoint", change.waypoint);
    put("later_waypoints", change.later_waypoints);
    put("mission", change.mission ? std::optional(mission_key(*change.mission)) : std::nullopt);
    put("target", change.target != 0 ? std::optional(change.target) : std::nullopt);
    put("friendly_code", change.friendly_code);
    put("more_fuel", change.more_fuel != 0_kt ? std::optional(change.more_fuel) : std::nullopt);
    put("more_supplies", change.more_supplies != 0_kt ? std::optional(change.more_supplies) : std::nullopt);
}

Json with_code(Json order, const std::optional<std::string>& friendly_code) {
    if (friendly_code) {
        order["friendly_code"] = *friendly_code;
    }
    return order;
}

Json orders_json(const World& world, const Option& option, int id) {
    const Ship& ship = option.proposal.ships.at(id);
    const Trip& trip = option.trips.at(id);
    Json list = Json::array();
    each_stage(ship, world.game(), [&](const Ship& stage) {
        const int turn = static_cast<int>(list.size());
        const Step& step = ship.course.value().steps[turn];
        Json& order = list.emplace_back(with_code({{"warp", step.steering.warp},
                                                   {"waypoint", step.steering.waypoint},
                                                   {"end", trip.turns.at(turn).end},
                                                   {"fuel_left", trip.turns.at(turn).fuel_left},
                                                   {"take_on", trip.taken_on(turn)}},
                                                  step.friendly_code));
        if (step.mission) {
            order["mission"] = mission_key(stage.orders.mission);
        }
        if (stage.orders.mission == Mission::Tow) {
            order["tow"] = stage.orders.target;
        }
    });
    return list;
}

Json affects_json(const World& world, const std::vector<SideEffect>& effects) {
    Json list = Json::array();
    for (const SideEffect& effect : effects) {
        list.push_back({{"id", effect.ship}, {"text", effect_text(world, effect)}});
    }
    return list;
}

} // namespace warpline
