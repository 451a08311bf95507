#include "turn/phases.hpp"

namespace warpline {

/// min(9, 10 - damage div 10), with a higher base for Lizards.
Warp top_warp(const World& world, const Ship& ship) {
    if (ship.orders.mission == Mission::Training) {
        return {0};
    }
    if (world.rules().hardened_engines && ship.can(Ability::HardenedEngines)) {
        return {9};
    }
    const int base = world.game().race == Race::Lizard ? world.rules().lizard_warp_base : 10;
    return {std::clamp(base - ship.damage / 10, 0, 9)};
}

void repair_by_mission(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.orders.mission == Mission::SelfRepair && ship.damage > 0) {
        ship.damage = std::max(0, ship.damage - 10);
        turn.doubt_here_if(each, ship.orders.warp.value > 0, Doubt::MovingSelfRepair);
    }
}

void repair_at_base(Turn& turn, ShipTurn& each) {
    if (each.ship.damage == 0 || !turn.is_first()) {
        return;
    }
    const Planet* planet = turn.world().space().planet_at(each.ship.position);
    if (planet != nullptr && planet->base && each.ship.id != 0 &&
        planet->base->repairs_ship == each.ship.id) {
        each.ship.damage = 0;
    }
}

/// Five supplies mend one percent.
void repair_with_supplies(Turn& /*turn*/, ShipTurn& each) {
    Ship& ship = each.ship;
    const int mended = std::min(ship.damage, ship.cargo.supplies.value / 5);
    ship.damage -= mended;
    ship.cargo.supplies -= mended * 5_kt;
}

} // namespace warpline
