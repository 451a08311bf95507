#include "turn/phases.hpp"

namespace warpline {

/// (hull mass * FuelUsagePerTurnFor100KT + 99) div 100
Kilotons upkeep_cost(const HostRules& rules, const Ship& ship) {
    return (rules.fuel_per_turn_for_100kt * ship.design.hull_mass + 99_kt) / 100;
}

void pay_upkeep(Turn& turn, ShipTurn& each) {
    each.ship.fuel -= std::min(each.ship.fuel, upkeep_cost(turn.rules(), each.ship));
    each.doubt_if(turn.rules().fuel_per_turn_for_100kt > 0 && each.ship.design.hull_id == 0,
                  Doubt::UnknownHull);
}

} // namespace warpline
