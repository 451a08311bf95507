#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr Kilotons chameleon_cost{10};

const Footprint* cloak_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint pays{{Input::Fuel}, {Effect::LosesFuel}};
    return only_if(wants_to_cloak(each.ship), each.ship.can(Ability::BlinkCloak) ? unknown_footprint : pays);
}

std::optional<Failure> unfit_to_cloak(Turn& turn, const ShipTurn& each, Kilotons cost) {
    using Cause = Failure::Cause;
    const Ship& ship = each.ship;
    const bool has_changed = ship.fuel > each.record.start_fuel || ship.damage < each.start_damage;
    const bool by_start =
        turn.rules().cloak.decided_at_start && !(has_changed && turn.goes_otherwise(Doubt::CloakAfterRepair));
    const Kilotons fuel = by_start ? std::min(ship.fuel, each.record.start_fuel) : ship.fuel;
    const int damage = by_start ? std::max(ship.damage, each.start_damage) : ship.damage;
    if (!ship.can(Ability::Cloak)) {
        return Failure{Event::CloakFailed, Cause::WrongHull};
    }
    if (ship.can(Ability::BlinkCloak) && ship.is_cloaked) {
        return Failure{Event::CloakFailed, Cause::Blinks};
    }
    if (fuel < cost || (fuel == cost && (cost == 0_kt || !turn.goes_otherwise_here(Doubt::CloakBoundary)))) {
        return Failure{.order = Event::CloakFailed, .cause = Cause::Fuel, .figure = cost.value + 1};
    }
    if (is_too_damaged_to_cloak(turn.settings(), ship, damage)) {
        return Failure{.order = Event::CloakFailed, .cause = Cause::Damage, .figure = damage};
    }
    return std::nullopt;
}

void pay_for_cloak(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (each.had(Event::CloakFailed)) {
        return;
    }
    const Kilotons cost = cloak_cost(turn.world().game(), ship);
    if (const std::optional<Failure> failure = unfit_to_cloak(turn, each, cost)) {
        each.fail(*failure);
    } else if (turn.world().game().settings_of(ship.design).cloak_failure_percent == 0 ||
               !turn.goes_otherwise(Doubt::CloakChance)) {
        ship.fuel -= cost;
        each.note(Event::Cloaked);
        each.doubt_if(ship.design.hull_id == 0, Doubt::UnknownHull);
    }
}

const Footprint* chameleon_footprint(const Turn& turn, const ShipTurn& each) {
    return only_if(each.ship.can(Ability::Chameleon) && !turn.settings().unlimited_fuel, changes_nothing);
}

/// A turn does not show whether the device is on, so it is taken to be off.
void pay_for_disguise(Turn& turn, ShipTurn& each) {
    if (turn.goes_otherwise(Doubt::Chameleon)) {
        each.ship.fuel -= std::min(each.ship.fuel, chameleon_cost);
    }
}

} // namespace

bool wants_to_cloak(const Ship& ship) {
    return ship.orders.mission == Mission::Cloak || ship.orders.mission == Mission::CloakAndIntercept;
}

/// max(c, c * hull mass div 100)
Kilotons cloak_cost(const Game& game, const Ship& ship) {
    const int c = game.settings_of(ship.design).cloak_fuel_burn;
    return ship.can(Ability::AdvancedCloak) ? 0_kt : std::max(Kilotons{c}, c * ship.design.hull_mass / 100);
}

bool is_too_damaged_to_cloak(const Settings& settings, const Ship& ship, int damage) {
    return damage >= settings.cloak_fail_damage && !ship.can(Ability::HardenedCloak);
}

bool has_plain_cloak(const Ship& ship) {
    return wants_to_cloak(ship) && ship.can(Ability::Cloak) && !ship.can(Ability::AdvancedCloak);
}

void drop_cloak(ShipTurn& each, Failure::Cause cause, int other_ship) {
    if (each.had(Event::Cloaked) && !each.had(Event::Uncloaked)) {
        each.fail({Event::Uncloaked, cause, other_ship});
        if (!each.progress.has_moved) {
            each.record.events.remove(Event::Cloaked);
        }
    }
}

const Phase phases::chameleon{"chameleon device", pay_for_disguise, chameleon_footprint};
const Phase phases::cloak{"cloak", pay_for_cloak, cloak_footprint};

} // namespace warpline
