#include "plans/attention.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace warpline {

namespace {

/// Plans store this, and only ever compare it. It goes by names, which outlast new kinds of warnings.
std::string state_to_leave(const ShipForecast& forecast) {
    const Ship& ship = *forecast.ship;
    const Orders& orders = ship.orders;
    std::string state = fmt::format("{} {} {} {} {}", ship.fuel.value, orders.warp.value,
                                    mission_key(orders.mission), orders.target, orders.friendly_code);
    for (const Position place : {ship.position, orders.waypoint, orders.last_waypoint()}) {
        state += fmt::format(" {},{}", place.x, place.y);
    }
    state += fmt::format(" +{}:", orders.later_waypoints.size());
    for (const Warning& warning : forecast.warnings) {
        state += fmt::format(" {}", concern_key(warning.concern));
    }
    return state;
}

} // namespace

bool needs_attention(const Plan& plan, const ShipForecast& forecast) {
    const auto left = plan.left_alone.find(forecast.ship->id);
    return !forecast.warnings.empty() &&
           (left == plan.left_alone.end() || left->second != state_to_leave(forecast));
}

void leave_alone(Plan& plan, const ShipForecast& forecast) {
    plan.left_alone[forecast.ship->id] = state_to_leave(forecast);
}

const Fix* safe_fix(const Ship& ship, const Warning& warning) {
    const auto found = std::ranges::find_if(
        warning.fixes, [&](const Fix& fix) { return is_safe(fix, warning.concern, ship.id); });
    return found != warning.fixes.end() ? &*found : nullptr;
}

} // namespace warpline
