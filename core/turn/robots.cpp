#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* robots_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.orders.mission == Mission::BuildRobots, changes_own_load);
}

/// One supply and one mineral make one clan. It is taken to come before the move.
void build_robots(Turn& turn, ShipTurn& each) {
    Cargo& cargo = each.ship.cargo;
    if (turn.goes_otherwise(Doubt::MissionAmount)) {
        return;
    }
    for (const auto mineral : {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum}) {
        const Kilotons built = std::min(cargo.supplies, cargo.*mineral);
        cargo.*mineral -= built;
        cargo.supplies -= built;
        cargo.clans += built;
    }
}

} // namespace

const Phase phases::robots{"building robots", build_robots, robots_footprint};

} // namespace warpline
