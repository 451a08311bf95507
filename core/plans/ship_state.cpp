#include "plans/ship_state.hpp"

namespace warpline {

ShipState state_of(const Ship& ship) {
    return {.position = ship.position,
            .loads = goods_in(ship),
            .waypoints = legs_of(ship),
            .warp = ship.orders.warp,
            .mission = mission_of(ship.orders),
            .enemy = ship.orders.enemy,
            .friendly_code = ship.orders.friendly_code};
}

std::vector<Position> legs_of(const Ship& ship) {
    std::vector legs{ship.orders.waypoint};
    legs.insert(legs.end(), ship.orders.later_waypoints.begin(), ship.orders.later_waypoints.end());
    return legs;
}

std::string filled_code(std::string code) {
    code.resize(std::max<std::size_t>(code.size(), 3), ' ');
    return code;
}

std::vector<FieldChange> orders_between(const ShipState& before, const ShipState& after, const Space& space) {
    std::vector<FieldChange> fields;
    const auto compare = [&](std::string_view field, const auto& from, const auto& to) {
        if (from != to) {
            fields.push_back({field, from, to});
        }
    };
    // In a client a new waypoint ends an intercept, and may set the warp.
    if (!std::ranges::equal(before.waypoints, after.waypoints,
                            [&](Position a, Position b) { return space.fold(a) == space.fold(b); })) {
        fields.push_back({"waypoints", before.waypoints, after.waypoints});
    }
    compare("warp", before.warp.value, after.warp.value);
    compare("mission", before.mission.name, after.mission.name);
    compare("target", before.mission.target, after.mission.target);
    compare("parameters", before.mission.parameters, after.mission.parameters);
    compare("enemy", before.enemy, after.enemy);
    if (filled_code(before.friendly_code) != filled_code(after.friendly_code)) {
        fields.push_back({"friendly_code", before.friendly_code, after.friendly_code});
    }
    return fields;
}

std::vector<FieldChange> fields_between(const Ship& before, const Ship& after, const Space& space) {
    std::vector<FieldChange> fields;
    for (const Commodity commodity : commodities) {
        if (carried(before, commodity) != carried(after, commodity)) {
            fields.push_back({commodity_key(commodity), carried(before, commodity).value,
                              carried(after, commodity).value});
        }
    }
    static constexpr auto unloads =
        std::to_array<std::string_view>({"unload_fuel", "unload_tritanium", "unload_duranium",
                                         "unload_molybdenum", "unload_supplies", "unload_clans"});
    for (std::size_t i = 0; i < unloads.size() && before.drop != after.drop; ++i) {
        const Kilotons from = goods_in(before.drop).amounts[i];
        if (const Kilotons to = goods_in(after.drop).amounts[i]; to != from) {
            fields.push_back({unloads[i], from.value, to.value});
        }
    }
    std::ranges::move(orders_between(state_of(before), state_of(after), space), std::back_inserter(fields));
    return fields;
}

bool is_part_of_mission(std::string_view field) {
    return field == "mission" || field == "target" || field == "parameters";
}

Space bare_space(const Game& game) {
    return {{}, game.settings.wrap, {}};
}

} // namespace warpline
