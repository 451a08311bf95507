#include "files/plan_file.hpp"

#include "files/disk.hpp"
#include "trips/what_if.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

nlohmann::json planned_point(Position at) {
    return {at.x, at.y};
}

void put_path(nlohmann::json& object, const char* key, const std::filesystem::path& path) {
    // Not generic_u8string, which drops one of the two slashes before a network share's name.
    std::string text = utf8_of(path);
    std::replace(text.begin(), text.end(), char{std::filesystem::path::preferred_separator}, '/');
    if (!text.empty()) {
        object[key] = text;
    }
}

template <typename Value>
void put_if_given(nlohmann::json& object, const char* key, const std::optional<Value>& value) {
    if (value) {
        object[key] = *value;
    }
}

nlohmann::json planned_game(const GameSource& game) {
    nlohmann::json object{{"kind", game_kind_keys.at(static_cast<std::size_t>(game.kind))},
                          {"turn", game.turn}};
    if (game.kind == GameSource::Kind::Files) {
        put_path(object, "path", game.path);
        put_path(object, "from_plan", game.from_plan);
        put_path(object, "spec_dir", game.spec_dir);
        put_if_given(object, "player", game.player);
        object["charset"] = game.charset;
    }
    return object;
}

void put_errand(nlohmann::json& order, const Errand& errand) {
    if (errand.mission) {
        order["mission"] = mission_key(*errand.mission);
        order["target"] = errand.target;
    }
    put_if_given(order, "friendly_code", errand.friendly_code);
    if (errand.partner != 0) {
        order["partner"] = errand.partner;
    }
}

nlohmann::json planned_route(const Schedule& schedule) {
    nlohmann::json orders;
    for (std::size_t i = 0; i < schedule.orders.size(); ++i) {
        orders.push_back({{"warp", schedule.orders[i].warp.value},
                          {"waypoint", planned_point(schedule.orders[i].waypoint)}});
        if (schedule.top_ups[i] != 0_kt) {
            orders.back()["top_up"] = schedule.top_ups[i].value;
        }
        if (!schedule.loads.empty()) {
            orders.back()["load"] = schedule.loads[i].value;
        }
    }
    for (const auto& [turn, errand] : schedule.errands) {
        put_errand(orders[turn], errand);
    }
    nlohmann::json route{{"destination", planned_point(schedule.destination)}, {"orders", orders}};
    if (!schedule.company.empty()) {
        route["company"] = schedule.company;
    }
    return route;
}

nlohmann::json planned_ship(int id, const ShipEdit& edit) {
    nlohmann::json object{{"id", id}};
    if (edit.what_if) {
        object["what_if"] = true;
    }
    put_if_given(object, "name", edit.name);
    put_if_given(object, "hull", edit.hull);
    put_if_given(object, "engine", edit.engine);
    put_if_given(object, "friendly_code", edit.friendly_code);
    for (const auto& [key, value] : edit.numbers) {
        object[key] = value;
    }
    if (edit.position) {
        object["position"] = planned_point(*edit.position);
    }
    for (const Position waypoint : edit.waypoints) {
        object["waypoints"].push_back(planned_point(waypoint));
    }
    if (edit.mission) {
        object["mission"] = mission_key(*edit.mission);
    }
    for (const int partner : edit.fuel_from) {
        object["fuel_from"].push_back(partner == ShipEdit::own_planet ? nlohmann::json("planet")
                                                                      : nlohmann::json(partner));
    }
    if (edit.schedule) {
        object["route"] = planned_route(*edit.schedule);
    }
    return object;
}

} // namespace

std::string write_plan(const Plan& plan) {
    nlohmann::json root{{"format", plan_format_name},
                        {"version", plan_format_version},
                        {"game", planned_game(plan.game)},
                        {"selected", plan.selected},
                        {"ships", nlohmann::json::array()}};
    if (plan.victims) {
        root["victims"] = {plan.victims->low.value, plan.victims->high.value};
    }
    for (const auto& [id, state] : plan.left_alone) {
        root["left_alone"].push_back({{"id", id}, {"state", state}});
    }
    if (plan.host) {
        root["host"] = host_key(*plan.host);
    }
    for (const auto& [id, edit] : plan.ships) {
        root["ships"].push_back(planned_ship(id, edit));
    }
    return root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace warpline
