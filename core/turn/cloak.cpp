#include "turn/phases.hpp"

namespace warpline {
namespace {

bool is_ordered_to_cloak(const Ship& ship) {
    return ship.orders.mission == Mission::Cloak || ship.orders.mission == Mission::CloakAndIntercept;
}

} // namespace

/// max(c, c * hull mass div 100)
Kilotons cloak_cost(const Settings& settings, const Ship& ship) {
    const int c = settings.cloak_fuel_burn;
    return ship.can(Ability::AdvancedCloak) ? 0_kt : std::max(Kilotons{c}, c * ship.design.hull_mass / 100);
}

bool will_cloak(const Settings& settings, const Ship& ship) {
    return is_ordered_to_cloak(ship) && ship.can(Ability::Cloak) && ship.fuel > cloak_cost(settings, ship) &&
           ship.damage < settings.cloak_fail_damage;
}

void pay_for_cloak(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (!is_ordered_to_cloak(ship)) {
        return;
    }
    const Kilotons cost = cloak_cost(turn.settings(), ship);
    turn.doubt_here_if(each, ship.can(Ability::Cloak) && cost > 0_kt && ship.fuel == cost,
                       Doubt::CloakBoundary);
    each.doubt_if(ship.can(Ability::HardenedCloak) && ship.damage > 0, Doubt::UnmodelledAbility);
    if (!will_cloak(turn.settings(), ship)) {
        each.note(Event::CloakFailed);
        return;
    }
    ship.fuel -= cost;
    each.note(Event::Cloaked);
    each.doubt_if(ship.design.hull_id == 0, Doubt::UnknownHull);
    each.doubt_if(cost > 0_kt && turn.settings().cloak_failure_percent > 0, Doubt::CloakChance);
}

} // namespace warpline
