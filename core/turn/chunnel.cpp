#include "turn/chunnel.hpp"

#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

constexpr int b200_probe = 51;

/// Why one end of the chunnel is not ready, apart from its fuel.
std::optional<Failure::Cause> trouble_at(const ChunnelRules& rules, const ShipTurn& end) {
    using Cause = Failure::Cause;
    if (end.had(Event::Towed) || (rules.any_tow_lock_forbids && end.progress.is_locked_on)) {
        return Cause::InTow;
    }
    if (end.ship.orders.warp.value > 0) {
        return Cause::Moving;
    }
    if (rules.towing_forbids && end.had(Event::Towing)) {
        return Cause::Towing;
    }
    return rules.fail_damage && end.ship.damage >= *rules.fail_damage ? std::optional(Cause::Damage)
                                                                      : std::nullopt;
}

std::optional<Failure> chunnel_failure(const Turn& turn, const ShipTurn& opener, const ShipTurn& mate,
                                       std::int64_t q) {
    using Cause = Failure::Cause;
    const ChunnelRules& rules = turn.rules().chunnel;
    const auto by = [&](Cause cause, const ShipTurn& end, int figure = 0) {
        return Failure{Event::ChunnelFailed, cause, mate.ship.id, figure, &end == &mate};
    };
    if (!turn.settings().chunnels) {
        return by(Cause::Forbidden, opener);
    }
    if (opener.had(Event::Destroyed) || mate.had(Event::Destroyed)) {
        return by(Cause::Absent, mate.had(Event::Destroyed) ? mate : opener);
    }
    for (const ShipTurn* end : {&opener, &mate}) {
        if (const auto cause = trouble_at(rules, *end)) {
            return by(*cause, *end, end->ship.damage);
        }
    }
    if (opener.ship.fuel < rules.least_fuel) {
        return by(Cause::Fuel, opener, rules.least_fuel.value);
    }
    if (mate.record.move.fuel_left == 0_kt) {
        return by(Cause::Fuel, mate, 1);
    }
    return q < rules.least_q ? std::optional(by(Cause::TooNear, mate)) : std::nullopt;
}

bool comes_along(const ShipTurn& opener, const ShipTurn& other) {
    return other.ship.position == opener.record.stop && !other.had(Event::Chunnelled) &&
           opener.ship.can(&other == &opener ? Ability::ChunnelSelf : Ability::ChunnelOthers);
}

const Footprint* chunnel_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    // With 49 kt the opener keeps its fuel, and with 50 it has none.
    static constexpr Footprint opens{{Input::Place, Input::OtherShips, Input::Anything},
                                     {Effect::LosesFuel, Effect::Position, Effect::OtherShips}};
    const bool is_held = each.ship.orders.warp.value > 0 || each.had(Event::Towed);
    return only_if(chunnel_mate_id(each.ship) != 0, is_held ? changes_nothing : opens);
}

std::vector<Circle> chunnel_mouth(const Turn& /*turn*/, const Ship& opener) {
    return {{opener.position}};
}

/// Sources differ on whether the hull that can chunnel to probes is a target itself.
bool is_a_target(Turn& turn, const Ship& opener, const Ship& mate) {
    return is_chunnel_target(opener, mate) ||
           (mate.can(Ability::ChunnelToProbes) && turn.goes_otherwise(Doubt::ChunnelConditions));
}

bool may_be_an_allys_target(const World& world, int mate_id) {
    const Contact* mate = find_id(world.game().contacts, mate_id);
    if (mate == nullptr || !world.rules().chunnel.allows_allied_mates ||
        !world.game().neighbour(mate->owner).is_friend) {
        return false;
    }
    const Hull* hull = world.hull_of(*mate);
    return hull == nullptr || hull->abilities.has(Ability::ChunnelTarget);
}

/// Both ends stand still, so their places are those of the move: two ships that name each other swap.
void open_chunnel(Turn& turn, ShipTurn& each) {
    const int mate_id = chunnel_mate_id(each.ship);
    const ShipTurn* mate = turn.find(mate_id);
    if (mate == nullptr || mate == &each || !is_a_target(turn, each.ship, mate->ship)) {
        // Any three digits make a friendly code, so this is no failure. An ally's ship might answer to it.
        each.doubt_if(each.ship.orders.warp.value == 0 && may_be_an_allys_target(turn.world(), mate_id),
                      Doubt::AlliedChunnel);
        return;
    }
    const ChunnelRules& rules = turn.rules().chunnel;
    const std::int64_t q = squared_length(turn.world().space().way(each.record.stop, mate->record.stop));
    // The code stays after a chunnel. A ship that is with its mate, or flying elsewhere, means nothing by it.
    if (q == 0 || (each.record.move.step != Offset{} && !each.had(Event::Towed))) {
        return;
    }
    if (const auto failure = chunnel_failure(turn, each, *mate, q)) {
        each.fail(*failure);
        return;
    }
    if (q < rules.certain_q && turn.goes_otherwise(Doubt::ChunnelConditions)) {
        return;
    }
    // A tow beam on either end would stop it.
    const auto may_be_held = [&](const ShipTurn& end) { return may_be_seized(turn.world(), end.ship); };
    if (turn.age_of_view() == 0 && (may_be_held(each) || may_be_held(*mate)) &&
        turn.goes_otherwise(Doubt::ForeignShipHere)) {
        return;
    }
    each.ship.fuel -= turn.rules().leap_cost;
    for (ShipTurn& other : turn.ships()) {
        if (comes_along(each, other)) {
            other.ship.position = mate->record.stop;
            other.note(Event::Chunnelled);
        }
    }
}

} // namespace

bool is_chunnel_target(const Ship& opener, const Ship& mate) {
    return mate.can(Ability::ChunnelTarget) ||
           (opener.can(Ability::ChunnelToProbes) && mate.design.hull_id == b200_probe);
}

std::string chunnel_code(int mate_id) {
    return fmt::format("{:03}", mate_id);
}

int chunnel_mate_id(const Ship& ship) {
    const std::string& code = ship.orders.friendly_code;
    const bool opens = ship.design.abilities.has_any({Ability::ChunnelSelf, Ability::ChunnelOthers});
    if (!opens || code.size() != 3 || code.find_first_not_of("0123456789") != std::string::npos) {
        return 0;
    }
    const int last_digits = std::stoi(code);
    return ship.orders.chunnel_mate != 0 && ship.orders.chunnel_mate % 1000 == last_digits
               ? ship.orders.chunnel_mate
               : last_digits;
}

const Phase phases::chunnel{.name = "chunnel",
                            .run = open_chunnel,
                            .footprint = chunnel_footprint,
                            .sites = chunnel_mouth,
                            .sign = Event::Chunnelled};

} // namespace warpline
