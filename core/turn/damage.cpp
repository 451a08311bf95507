#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* self_repair_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.damage > 0 && each.ship.orders.mission == Mission::SelfRepair, changes_own_load);
}

void repair_by_mission(Turn& turn, ShipTurn& each) {
    each.ship.damage = std::max(0, each.ship.damage - 10);
    turn.doubt_here_if(each, each.ship.orders.warp.value > 0, Doubt::MovingSelfRepair);
}

const Footprint* base_repair_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint repairs{{Input::Place, Input::History}, {Effect::Load}};
    return only_if(each.ship.damage > 0 && turn.world().base_repairing(each.ship.id) != nullptr, repairs);
}

std::vector<Circle> base_repair_site(const Turn& turn, const Ship& ship) {
    return {{turn.world().base_repairing(ship.id)->position}};
}

/// The base's order is carried out once.
void repair_at_base(Turn& turn, ShipTurn& each) {
    const Planet& planet = *turn.world().base_repairing(each.ship.id);
    if (planet.position == each.ship.position && turn.map().bases_that_repaired.insert(planet.id).second) {
        each.ship.damage = 0;
    }
}

const Footprint* supply_repair_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.damage > 0, changes_own_load);
}

/// Five supplies mend one percent.
void repair_with_supplies(Turn& /*turn*/, ShipTurn& each) {
    Ship& ship = each.ship;
    const int mended = std::min(ship.damage, ship.cargo.supplies.value / 5);
    ship.damage -= mended;
    ship.cargo.supplies -= mended * 5_kt;
}

} // namespace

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

const Phase phases::self_repair{"self repair", repair_by_mission, self_repair_footprint};
const Phase phases::base_repair{"starbase repair", repair_at_base, base_repair_footprint, base_repair_site};
const Phase phases::supply_repair{"repair with supplies", repair_with_supplies, supply_repair_footprint};

} // namespace warpline
