#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* torpedo_footprint(const Turn& turn, const ShipTurn& each) {
    return only_if(is_ordered_to_build_torpedoes(turn.rules(), each.ship), changes_own_load);
}

/// A torpedo takes one kiloton of each mineral.
void build_torpedoes(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt && !turn.rules().dry_ship_builds_torpedoes) {
        return;
    }
    Cargo& cargo = ship.cargo;
    Kilotons built = std::min({cargo.tritanium, cargo.duranium, cargo.molybdenum});
    if (ship.design.torpedo_cost > 0) {
        built = std::min(built, Kilotons{ship.money / ship.design.torpedo_cost});
    }
    turn.doubt_here_if(each, ship.fuel == 0_kt && built > 0_kt, Doubt::WorkWithoutFuel);
    cargo.tritanium -= built;
    cargo.duranium -= built;
    cargo.molybdenum -= built;
    cargo.ammunition += built;
    ship.money -= built.value * ship.design.torpedo_cost;
}

} // namespace

bool is_ordered_to_build_torpedoes(const HostRules& rules, const Ship& ship) {
    return ship.design.launchers > 0 &&
           (ship.orders.mission == Mission::BuildTorpedoes || special_code(rules, ship) == "mkt");
}

const Phase phases::torpedoes{"building torpedoes", build_torpedoes, torpedo_footprint};

} // namespace warpline
