#include "turn/passage.hpp"

#include "turn/phases.hpp"

namespace warpline {

Departure departure_of(const World& world, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return {.mass = ship.mass(),
            .fuel = ship.fuel,
            .towed = each.in_tow,
            .factors = ship.design.factors,
            .top_warp = std::min(each.progress.warp_limit, top_warp(world, ship)),
            .gravitonic = ship.can(Ability::Gravitonic),
            .ready_to_jump = can_jump(world, ship),
            .fuel_percent = each.progress.fuel_percent,
            .boost_permille = each.progress.boost_permille};
}

Passage travel(const World& world, const MovementRules& rules, const Departure& ship, Warp warp,
               Offset waypoint) {
    warp = std::min(warp, ship.top_warp);
    Flight flight{ship.factors.at(warp), warp, ship.gravitonic, ship.mass, ship.fuel, ship.towed, waypoint};
    if (ship.ready_to_jump && warp.value > 0 && is_jump(world.rules().jump, waypoint)) {
        flight.towed = 0_kt;
        const Kilotons cost = world.rules().leap_cost;
        return {flight, {jump_step(world.rules().jump, waypoint), cost, ship.fuel - cost}, true};
    }
    Move move =
        ship.fuel_percent == 100 ? fly(rules, flight) : fly(with_discount(rules, ship.fuel_percent), flight);
    if (ship.boost_permille > 0 && warp.value > 0 && move.needed <= ship.fuel) {
        move.step = rules.step(waypoint, ship.reach(warp));
    }
    return {flight, move, false};
}

} // namespace warpline
