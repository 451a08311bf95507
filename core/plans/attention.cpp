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

/// Such a fix knows only of this turn's waypoint, and would end the course there.
bool ends_a_course(const Fix& fix, const Plan& plan) {
    return std::ranges::any_of(ships_steered_by(fix),
                               [&](int id) { return planned_course(plan, id) != nullptr; });
}

} // namespace

std::vector<ShipForecast> forecast_plan(const World& world, const Plan& plan) {
    std::vector<ShipForecast> forecasts = forecast_fleet(world);
    for (ShipForecast& forecast : forecasts) {
        const Course* course = planned_course(plan, forecast.ship->id);
        std::vector<Warning>& warnings = forecast.warnings;
        for (Warning& warning : warnings) {
            std::erase_if(warning.fixes, [&](const Fix& fix) { return ends_a_course(fix, plan); });
        }
        if (course == nullptr || (!warnings.empty() && warnings.front().concern < Concern::CourseFails)) {
            continue;
        }
        const Trip trip = follow_course(world, *forecast.ship, *course, venture_in(plan, *course));
        if (trip.how != Trip::End::Arrived) {
            Warning warning{Concern::CourseFails, trip.turn_count(), trip.last()};
            warning.record.aim = course->destination;
            warning.is_estimate = !trip.doubts().empty();
            warnings.insert(warnings.begin(), std::move(warning));
            forecast.turns_to_go.reset();
        }
    }
    sort_by_urgency(forecasts);
    return forecasts;
}

bool needs_attention(const Plan& plan, const ShipForecast& forecast) {
    const auto left = plan.left_alone.find(forecast.ship->id);
    return !forecast.warnings.empty() &&
           (left == plan.left_alone.end() || left->second != state_to_leave(forecast));
}

void leave_alone(Plan& plan, const ShipForecast& forecast) {
    plan.left_alone[forecast.ship->id] = state_to_leave(forecast);
}

std::vector<int> ships_steered_by(const Fix& fix) {
    std::vector<int> ids;
    if (fix.rescue) {
        std::ranges::transform(fix.rescue->ships, std::back_inserter(ids),
                               [](const Assignment& each) { return each.ship.id; });
    }
    for (const OrderChange& change : fix.changes) {
        if (change.warp || change.waypoint || change.later_waypoints) {
            ids.push_back(change.ship);
        }
    }
    return ids;
}

const Fix* safe_fix(const Ship& ship, const Warning& warning) {
    const auto found = std::ranges::find_if(
        warning.fixes, [&](const Fix& fix) { return is_safe(fix, warning.concern, ship.id); });
    return found != warning.fixes.end() ? &*found : nullptr;
}

} // namespace warpline
