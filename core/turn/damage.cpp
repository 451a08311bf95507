#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr Kilotons supplies_per_percent{5};

bool has_lizard_crew(const Game& game, const Design& design) {
    return game.settings.has_lizard_crew.value_or(game.race_of(design) == Race::Lizard);
}

const Footprint* self_repair_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint at_warp_0{{Input::Warp}, {Effect::Load}};
    if (each.ship.orders.mission != Mission::SelfRepair) {
        return nullptr;
    }
    if (each.ship.damage == 0) {
        return &changes_nothing;
    }
    return turn.rules().self_repair_stops_ship ? &changes_own_load : &at_warp_0;
}

/// A ship never both repairs itself and moves.
void repair_by_mission(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const bool stops = turn.rules().self_repair_stops_ship;
    if (ship.fuel == 0_kt || (!stops && ship.orders.warp.value > 0)) {
        return;
    }
    const bool is_under_way = ship.orders.warp.value > 0 && ship.orders.waypoint != ship.position;
    if ((ship.damage > 0) != (is_under_way && turn.goes_otherwise(Doubt::MovingSelfRepair))) {
        each.progress.warp_limit = {0};
        ship.damage = std::max(0, ship.damage - 10);
    }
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

void repair_with_supplies(Turn& /*turn*/, ShipTurn& each) {
    Ship& ship = each.ship;
    const int mended = std::min(ship.damage, ship.cargo.supplies.value / supplies_per_percent.value);
    ship.damage -= mended;
    ship.cargo.supplies -= mended * supplies_per_percent;
}

} // namespace

/// min(9, 10 - damage div 10), with a higher base for Lizards.
Warp top_warp(const World& world, const Ship& ship) {
    if (holds_still(ship.orders.mission) || ship.can(Ability::NoEngines)) {
        return {0};
    }
    if (world.rules().hardened_engines && ship.can(Ability::HardenedEngines)) {
        return {9};
    }
    const int base = has_lizard_crew(world.game(), ship.design) ? world.rules().lizard_warp_base : 10;
    return {std::clamp(base - ship.damage / 10, 0, 9)};
}

bool holds_still(Mission mission) {
    return mission >= Mission::Training && mission <= Mission::CallToHive;
}

int fatal_damage(const Game& game, const Design& design) {
    return has_lizard_crew(game, design) ? 150 : 100;
}

void offer_supplies_to_repair(Turn& turn, ShipTurn& each) {
    if (each.ship.damage > 0 && turn.world().base_repairing(each.ship.id) == nullptr &&
        turn.goes_otherwise_here(Doubt::SuppliesForRepair)) {
        repair_with_supplies(turn, each);
    }
}

const Phase phases::self_repair{"self repair", repair_by_mission, self_repair_footprint};
const Phase phases::base_repair{"starbase repair", repair_at_base, base_repair_footprint, base_repair_site};
const Phase phases::supply_repair{"repair with supplies", repair_with_supplies, supply_repair_footprint};

} // namespace warpline
