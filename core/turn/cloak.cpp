#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* cloak_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint pays{{Input::Fuel}, {Effect::LosesFuel}};
    return only_if(wants_to_cloak(each.ship), pays);
}

void pay_for_cloak(Turn& turn, ShipTurn& each) {
    using Cause = Failure::Cause;
    Ship& ship = each.ship;
    if (each.had(Event::CloakFailed)) {
        return;
    }
    const Kilotons cost = cloak_cost(turn.settings(), ship);
    const bool by_start = turn.rules().cloak.decided_at_start;
    const Kilotons fuel = by_start ? std::min(ship.fuel, each.record.start_fuel) : ship.fuel;
    const int damage = by_start ? each.start_damage : ship.damage;
    turn.doubt_here_if(each, ship.can(Ability::Cloak) && cost > 0_kt && ship.fuel == cost,
                       Doubt::CloakBoundary);
    each.doubt_if(ship.can(Ability::HardenedCloak) && ship.damage > 0, Doubt::UnmodelledAbility);
    if (!ship.can(Ability::Cloak)) {
        each.fail({Event::CloakFailed, Cause::WrongHull});
    } else if (fuel <= cost) {
        each.fail({.order = Event::CloakFailed, .cause = Cause::Fuel, .figure = cost.value + 1});
    } else if (damage >= turn.settings().cloak_fail_damage) {
        each.fail({.order = Event::CloakFailed, .cause = Cause::Damage, .figure = damage});
    } else {
        ship.fuel -= cost;
        each.note(Event::Cloaked);
        each.doubt_if(ship.design.hull_id == 0, Doubt::UnknownHull);
        each.doubt_if(cost > 0_kt && turn.settings().cloak_failure_percent > 0, Doubt::CloakChance);
    }
    each.doubt_if(each.had(Event::CloakFailed) && ship.can(Ability::Cloak) && ship.fuel > cost &&
                      ship.damage < turn.settings().cloak_fail_damage,
                  Doubt::CloakAfterRepair);
}

} // namespace

bool wants_to_cloak(const Ship& ship) {
    return ship.orders.mission == Mission::Cloak || ship.orders.mission == Mission::CloakAndIntercept;
}

/// max(c, c * hull mass div 100)
Kilotons cloak_cost(const Settings& settings, const Ship& ship) {
    const int c = settings.cloak_fuel_burn;
    return ship.can(Ability::AdvancedCloak) ? 0_kt : std::max(Kilotons{c}, c * ship.design.hull_mass / 100);
}

const Phase phases::cloak{"cloak", pay_for_cloak, cloak_footprint};

} // namespace warpline
