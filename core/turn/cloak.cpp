#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* cloak_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint pays{{Input::Fuel}, {Effect::LosesFuel}};
    const Mission mission = each.ship.orders.mission;
    return only_if(mission == Mission::Cloak || mission == Mission::CloakAndIntercept, pays);
}

void pay_for_cloak(Turn& turn, ShipTurn& each) {
    using Cause = Failure::Cause;
    Ship& ship = each.ship;
    const Kilotons cost = cloak_cost(turn.settings(), ship);
    turn.doubt_here_if(each, ship.can(Ability::Cloak) && cost > 0_kt && ship.fuel == cost,
                       Doubt::CloakBoundary);
    each.doubt_if(ship.can(Ability::HardenedCloak) && ship.damage > 0, Doubt::UnmodelledAbility);
    if (!ship.can(Ability::Cloak)) {
        each.fail({Event::CloakFailed, Cause::WrongHull});
    } else if (ship.fuel <= cost) {
        each.fail({.order = Event::CloakFailed, .cause = Cause::Fuel, .figure = cost.value + 1});
    } else if (ship.damage >= turn.settings().cloak_fail_damage) {
        each.fail({.order = Event::CloakFailed, .cause = Cause::Damage, .figure = ship.damage});
    } else {
        ship.fuel -= cost;
        each.note(Event::Cloaked);
        each.doubt_if(ship.design.hull_id == 0, Doubt::UnknownHull);
        each.doubt_if(cost > 0_kt && turn.settings().cloak_failure_percent > 0, Doubt::CloakChance);
    }
}

} // namespace

/// max(c, c * hull mass div 100)
Kilotons cloak_cost(const Settings& settings, const Ship& ship) {
    const int c = settings.cloak_fuel_burn;
    return ship.can(Ability::AdvancedCloak) ? 0_kt : std::max(Kilotons{c}, c * ship.design.hull_mass / 100);
}

const Phase phases::cloak{"cloak", pay_for_cloak, cloak_footprint};

} // namespace warpline
