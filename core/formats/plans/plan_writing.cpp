#include "formats/plans/plan_file.hpp"

#include "base/paths.hpp"
#include "formats/plans/run_format.hpp"

#include <algorithm>

#include <fmt/core.h>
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

nlohmann::json planned_identity(const GameIdentity& identity) {
    nlohmann::json object{{"name", identity.name}};
    if (identity.is_on_nu) {
        object["nu"] = identity.number;
    }
    for (const auto& [key, marks] :
         {std::pair("planets", &identity.planets), std::pair("hulls", &identity.hulls)}) {
        if (!marks->empty()) {
            object[key] = *marks;
        }
    }
    return object;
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
        if (game.identity) {
            object["identity"] = planned_identity(*game.identity);
        }
    }
    return object;
}

void put_mission(nlohmann::json& object, const std::optional<MissionOrder>& order) {
    if (!order) {
        return;
    }
    if (!order->name.empty()) {
        object["mission"] = order->name;
    }
    if (order->target != 0 || order->name.empty()) {
        object["target"] = order->target;
    }
    if (order->parameters != std::array{0, 0}) {
        object["parameters"] = order->parameters;
    }
}

void put_waypoints(nlohmann::json& object, const std::vector<Position>& waypoints) {
    for (const Position waypoint : waypoints) {
        object["waypoints"].push_back(planned_point(waypoint));
    }
}

nlohmann::json planned_partner(int id) {
    return id == ShipEdit::own_planet ? nlohmann::json("planet") : nlohmann::json(id);
}

nlohmann::json planned_step(const Step& step) {
    nlohmann::json object{{"warp", step.steering.warp.value},
                          {"waypoint", planned_point(step.steering.waypoint)}};
    put_mission(object, step.mission);
    put_if_given(object, "friendly_code", step.friendly_code);
    if (step.start) {
        object["start"] = planned_point(*step.start);
    }
    if (step.stop) {
        object["stop"] = planned_point(*step.stop);
    }
    for (const Handover& handover : step.handovers) {
        const bool takes = handover.amount > 0_kt;
        object["handovers"].push_back({{"cargo", commodity_key(handover.commodity)},
                                       {"amount", std::abs(handover.amount.value)},
                                       {takes ? "to" : "from", handover.ship},
                                       {takes ? "from" : "to", planned_partner(handover.other_ship)}});
        if (handover.is_pending) {
            object["handovers"].back()["pending"] = true;
        }
    }
    for (const auto& [commodity, load] : step.loads) {
        object["loads"][commodity_key(commodity)] = load.value;
    }
    return object;
}

nlohmann::json planned_route(const Course& course) {
    nlohmann::json route{{"destination", planned_point(course.destination)}};
    for (const Step& step : course.steps) {
        route["orders"].push_back(planned_step(step));
    }
    if (course.venture != 0) {
        route["venture"] = course.venture;
    }
    if (course.run) {
        route["run"] = planned_run(*course.run);
    }
    return route;
}

nlohmann::json planned_state(const ShipState& state) {
    nlohmann::json object{{"position", planned_point(state.position)},
                          {"warp", state.warp.value},
                          {"friendly_code", state.friendly_code}};
    put_waypoints(object, state.waypoints);
    put_mission(object, state.mission);
    if (state.enemy != 0) {
        object["enemy"] = state.enemy;
    }
    object.update(planned_goods(state.loads));
    return object;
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
    put_waypoints(object, edit.waypoints);
    put_mission(object, edit.mission);
    if (edit.fuel_deals) {
        object["fuel_deals"] = nlohmann::json::array();
        for (const auto& [ship, amount] : *edit.fuel_deals) {
            object["fuel_deals"].push_back({{"ship", ship}, {"amount", amount.value}});
        }
    }
    for (const auto& [commodity, partners] : edit.partners) {
        for (const int partner : partners) {
            object[fmt::format("{}_from", commodity_key(commodity))].push_back(planned_partner(partner));
        }
    }
    if (edit.drop) {
        object["unload"] = planned_goods(goods_in(*edit.drop));
        object["unload"]["planet"] = edit.drop->planet;
    }
    if (edit.course) {
        object["route"] = planned_route(*edit.course);
    }
    if (!edit.overruled.empty()) {
        object["overruled"] = edit.overruled;
    }
    if (edit.replaces) {
        object["replaces"] = planned_state(*edit.replaces);
    }
    return object;
}

nlohmann::json planned_aside(int id, const SetAside& aside) {
    nlohmann::json object = planned_ship(id, aside.edit);
    object["conflicts"] = aside.fields;
    if (aside.expected_at) {
        object["expected_at"] = planned_point(*aside.expected_at);
    }
    if (aside.depends_on != 0) {
        object["depends_on"] = aside.depends_on;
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
    put_freight(root, plan);
    if (plan.host) {
        root["host"] = host_key(*plan.host);
    }
    for (const auto& [id, edit] : plan.ships) {
        root["ships"].push_back(planned_ship(id, edit));
    }
    for (const auto& [id, aside] : plan.set_aside) {
        root["set_aside"].push_back(planned_aside(id, aside));
    }
    return root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace warpline
