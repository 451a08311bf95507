#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* command_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.can(Ability::CommandShip), unknown_footprint);
}

/// The ships at its place that do not intercept fly before mines are laid.
void send_ahead(Turn& turn, ShipTurn& leader) {
    if (leader.ship.fuel == 0_kt || turn.goes_otherwise(Doubt::CommandShip)) {
        return;
    }
    for (ShipTurn& each : turn.ships()) {
        each.progress.moves_early |=
            each.ship.position == leader.ship.position && !each.ship.orders.intercepts();
    }
}

} // namespace

const Phase phases::command_ship{"command ship", send_ahead, command_footprint};

} // namespace warpline
