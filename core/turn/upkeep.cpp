#include "turn/phases.hpp"

namespace warpline {
namespace {

int upkeep_rate(const World& world, const Design& design) {
    return world.rules().has_upkeep ? world.game().settings_of(design).fuel_per_turn_for_100kt : 0;
}

const Footprint* upkeep_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint pays{{Input::Fuel}, {Effect::LosesFuel}};
    return only_if(upkeep_rate(turn.world(), each.ship.design) > 0, pays);
}

/// (hull mass * FuelUsagePerTurnFor100KT + 99) div 100
void pay_upkeep(const World& world, const Design& design, Landing& ship) {
    ship.fuel -= std::min(ship.fuel, (upkeep_rate(world, design) * design.hull_mass + 99_kt) / 100);
}

void doubt_upkeep(Turn& /*turn*/, ShipTurn& each) {
    each.doubt_if(each.ship.design.hull_id == 0, Doubt::UnknownHull);
}

} // namespace

const Phase phases::upkeep{
    .name = "fuel per turn", .run = doubt_upkeep, .footprint = upkeep_footprint, .land = pay_upkeep};

} // namespace warpline
