#include "turn/phases.hpp"

#include "rules/rounding.hpp"

namespace warpline {
namespace {

constexpr LightYears jump_length{350};

/// The rival reading: a whole s, and ERnd on the absolute position.
Position landing_by_old_list(Position from, Offset waypoint) {
    const std::int64_t s = std::lround(length(waypoint));
    const auto side = [&](int start, int x) {
        const std::int64_t scaled = start * s + std::int64_t{jump_length.value} * x;
        return static_cast<int>(scaled < 0 ? -round_half_even(-scaled, s) : round_half_even(scaled, s));
    };
    return {side(from.x, waypoint.dx), side(from.y, waypoint.dy)};
}

bool lands_on_waypoint(const JumpRules& rules, Offset waypoint) {
    const std::int64_t q = squared_length(waypoint);
    return q >= rules.exact_from_q && q <= rules.exact_to_q;
}

} // namespace

bool wants_to_jump(const Ship& ship) {
    return ship.can(Ability::Hyperdrive) && ship.orders.friendly_code == "HYP";
}

bool can_jump(const World& world, const Ship& ship) {
    const std::optional<int> fail_damage = world.rules().jump.fail_damage;
    return wants_to_jump(ship) && world.settings().hyperjumps && ship.fuel >= jump_cost &&
           (!fail_damage || ship.damage < *fail_damage);
}

bool is_jump(const JumpRules& rules, Offset waypoint) {
    return squared_length(waypoint) >= rules.least_q;
}

Offset jump_step(const JumpRules& rules, Offset waypoint) {
    if (lands_on_waypoint(rules, waypoint)) {
        return waypoint;
    }
    // A step stops at its waypoint, and a jump does not: point to the same heading from farther away.
    const int stretch = jump_length.value / exact_distance(waypoint).value + 1;
    return rules.step({waypoint.dx * stretch, waypoint.dy * stretch}, jump_length);
}

Doubts doubts_about_jump(const World& world, const Ship& ship, const TurnRecord& record) {
    const JumpRules& rules = world.rules().jump;
    const Offset waypoint = record.flight.waypoint;
    Doubts doubts;
    if (!can_jump(world, ship) || record.flight.warp.value == 0 || waypoint == Offset{}) {
        return doubts;
    }
    if (!is_jump(rules, waypoint)) {
        doubts.add_if(!rules.short_jump_known, Doubt::JumpConditions);
        return doubts;
    }
    doubts.add_if(ship.damage > 0 && !rules.fail_damage, Doubt::JumpConditions);
    doubts.add_if(world.rules().open_points.has(Doubt::JumpRounding) && !lands_on_waypoint(rules, waypoint) &&
                      landing_by_old_list(record.start, waypoint) != record.start + record.move.step,
                  Doubt::JumpRounding);
    return doubts;
}

} // namespace warpline
