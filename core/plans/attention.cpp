#include "plans/attention.hpp"

#include "trips/what_if.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace warpline {

namespace {

/// Plans store this, and only ever compare it.
std::string state_of(const ShipForecast& forecast) {
    const Ship& ship = *forecast.ship;
    const Orders& orders = ship.orders;
    std::string state = fmt::format("{} {} {} {} {}", ship.fuel.value, orders.warp.value,
                                    static_cast<int>(orders.mission), orders.target, orders.friendly_code);
    for (const Position place : {ship.position, orders.waypoint, orders.last_waypoint()}) {
        state += fmt::format(" {},{}", place.x, place.y);
    }
    state += fmt::format(" +{}:", orders.later_waypoints.size());
    for (const Warning& warning : forecast.warnings) {
        state += fmt::format(" {}", static_cast<int>(warning.concern));
    }
    return state;
}

} // namespace

bool needs_attention(const Plan& plan, const ShipForecast& forecast) {
    const auto left = plan.left_alone.find(forecast.ship->id);
    return !forecast.warnings.empty() &&
           (left == plan.left_alone.end() || left->second != state_of(forecast));
}

void leave_alone(Plan& plan, const ShipForecast& forecast) {
    plan.left_alone[forecast.ship->id] = state_of(forecast);
}

const Fix* safe_fix(const Ship& ship, const Warning& warning) {
    const auto found = std::ranges::find_if(
        warning.fixes, [&](const Fix& fix) { return is_safe(fix, warning.concern, ship.id); });
    return found != warning.fixes.end() ? &*found : nullptr;
}

} // namespace warpline
