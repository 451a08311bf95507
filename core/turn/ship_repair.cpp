#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* ship_repair_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.orders.mission == Mission::RepairShip, unknown_footprint);
}

/// The target's damage falls to the repairer's own, and both get warp 0.
void repair_in_phost(Turn& turn, ShipTurn& each, ShipTurn* target) {
    Ship& ship = each.ship;
    const bool is_able = ship.can(Ability::Repairs) && ship.fuel > 0_kt;
    if (is_able && target != nullptr && ship.damage < target->ship.damage) {
        target->ship.damage = ship.damage;
        ship.orders.warp = target->ship.orders.warp = {0};
        return;
    }
    const Contact* foreign = find_id(turn.world().game().contacts, ship.orders.target);
    const bool may_work = is_able && foreign != nullptr && foreign->position == ship.position;
    if (turn.goes_otherwise(may_work ? Doubt::ForeignTarget : Doubt::FailedRepair)) {
        ship.orders.warp = {0};
        if (target != nullptr) {
            target->ship.orders.warp = {0};
        }
    }
}

void repair_ship(Turn& turn, ShipTurn& each) {
    ShipTurn* target = turn.find(each.ship.orders.target);
    if (target == &each || (target != nullptr && target->ship.position != each.ship.position)) {
        target = nullptr;
    }
    if (turn.rules().ship_repair_is_known) {
        repair_in_phost(turn, each, target);
    } else if (target != nullptr && turn.goes_otherwise(Doubt::MissionAmount)) {
        target->ship.damage = 0;
    }
}

} // namespace

const Phase phases::ship_repair{"repairing a ship", repair_ship, ship_repair_footprint};

} // namespace warpline
