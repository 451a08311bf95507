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

std::optional<Failure> unfit_to_jump(const World& world, const Ship& ship) {
    using Cause = Failure::Cause;
    if (!world.settings().hyperjumps) {
        return Failure{Event::JumpFailed, Cause::Forbidden};
    }
    if (ship.fuel < world.rules().leap_cost) {
        return Failure{
            .order = Event::JumpFailed, .cause = Cause::Fuel, .figure = world.rules().leap_cost.value};
    }
    if (const auto limit = world.rules().jump.fail_damage; limit && ship.damage >= *limit) {
        return Failure{.order = Event::JumpFailed, .cause = Cause::Damage, .figure = ship.damage};
    }
    return std::nullopt;
}

} // namespace

bool wants_to_jump(const World& world, const Ship& ship) {
    return ship.can(Ability::Hyperdrive) && has_code(world.rules(), ship, "HYP");
}

bool can_jump(const World& world, const Ship& ship) {
    return wants_to_jump(world, ship) && !unfit_to_jump(world, ship);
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

void review_jump(Turn& turn, ShipTurn& each, Passage& passage) {
    const World& world = turn.world();
    const JumpRules& rules = world.rules().jump;
    const Offset waypoint = passage.flight.waypoint;
    if (!wants_to_jump(world, each.ship) || waypoint == Offset{}) {
        return;
    }
    if (passage.jumped) {
        const Position start = each.ship.position;
        each.doubt_if(each.ship.damage > 0 && !rules.fail_damage, Doubt::JumpConditions);
        if (!lands_on_waypoint(rules, waypoint) && turn.goes_otherwise_here(Doubt::JumpRounding)) {
            passage.move.step = landing_by_old_list(start, waypoint) - start;
        }
        if (world.rules().cloak.jump_drops_it) {
            drop_cloak(each, Failure::Cause::Jumped);
        }
        return;
    }
    const bool stopped = passage.flight.warp.value == 0;
    const Failure failure = unfit_to_jump(world, each.ship)
                                .value_or(Failure{Event::JumpFailed, stopped ? Failure::Cause::Stopped
                                                                             : Failure::Cause::TooNear});
    each.fail(failure);
}

} // namespace warpline
