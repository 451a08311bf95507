#include "answers/orders_json.hpp"

#include "answers/json_values.hpp"
#include "trips/missions.hpp"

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

Json route_orders_json(const Ship& ship, const Route& route) {
    Json list = Json::array();
    for (std::size_t turn = 0; turn < route.orders.size(); ++turn) {
        const Orders& orders = route.orders[turn];
        list.push_back(with_code({{"warp", orders.warp},
                                  {"waypoint", orders.waypoint},
                                  {"end", route.trip.turns[turn].end},
                                  {"fuel_left", route.trip.turns[turn].fuel_left},
                                  {"take_on", orders.take_on.amount}},
                                 route.code_to_enter(ship, turn)));
        if (const auto mission = route.mission_to_enter(turn)) {
            list.back()["mission"] = mission_key(*mission);
        }
    }
    return list;
}

Json companion_orders_json(const Assignment& companion) {
    Json list = Json::array();
    const Orders* before = &companion.ship.orders;
    for (const Orders& orders : companion.orders) {
        const bool has_new_code = orders.friendly_code != before->friendly_code;
        list.push_back(with_code({{"warp", orders.warp}, {"waypoint", orders.waypoint}},
                                 has_new_code ? std::optional(orders.friendly_code) : std::nullopt));
        if (orders.mission != before->mission) {
            list.back()["mission"] = mission_key(orders.mission);
        }
        before = &orders;
    }
    return list;
}

Json group_orders_json(const GroupPlan& plan, std::size_t index) {
    const Assignment& part = plan.ships[index];
    const Trip& trip = plan.trips[index];
    Json list = Json::array();
    for (int turn = 0; turn < plan.turns(); ++turn) {
        const Orders& orders = part.orders[turn];
        list.push_back(with_code({{"warp", orders.warp},
                                  {"waypoint", orders.waypoint},
                                  {"take_on", plan.taken_on(index, turn)},
                                  {"end", trip.turns[turn].end},
                                  {"fuel_left", trip.turns[turn].fuel_left}},
                                 turn == 0 ? new_code(plan.changes, part.ship.id) : std::nullopt));
        if (orders.mission == Mission::Tow) {
            list.back()["tow"] = orders.target;
        }
    }
    return list;
}

} // namespace warpline
