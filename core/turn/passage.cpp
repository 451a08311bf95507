#include "turn/passage.hpp"

#include "turn/phases.hpp"

namespace warpline {

Departure departure_of(const World& world, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return {.from = ship.position,
            .mass = ship.mass(),
            .fuel = ship.fuel,
            .towed = each.in_tow,
            .tank = ship.design.tank,
            .upkeep = upkeep_cost(world.rules(), ship),
            .factors = ship.design.factors,
            .top_warp = top_warp(world, ship),
            .gravitonic = ship.can(Ability::Gravitonic),
            .ready_to_jump = can_jump(world, ship),
            .scoops = ship.can(Ability::Ramscoop),
            .cloaked = each.had(Event::Cloaked)};
}

Departure prepare_departure(const World& world, const Ship& ship) {
    Turn turn(world, world.party_with_own_tow(ship));
    turn.prepare();
    return departure_of(world, *turn.find(ship.id));
}

Passage travel(const World& world, const Departure& ship, Warp warp, Offset waypoint) {
    warp = std::min(warp, ship.top_warp);
    Flight flight{ship.factors.at(warp), warp, ship.gravitonic, ship.mass, ship.fuel, ship.towed, waypoint};
    if (ship.ready_to_jump && warp.value > 0 && is_jump(world.rules().jump, waypoint)) {
        flight.towed = 0_kt;
        return {flight, {jump_step(world.rules().jump, waypoint), jump_cost, ship.fuel - jump_cost}, true};
    }
    return {flight, fly(world.rules().movement, flight), false};
}

WellShape well_for(const HostRules& rules, const Passage& passage) {
    if (passage.jumped) {
        return rules.jump.well;
    }
    return passage.flight.warp.value >= 2 && passage.move.step != Offset{} ? rules.well : WellShape{};
}

Position end_of(const World& world, Position from, const Passage& passage) {
    const Space& space = world.space();
    return space.pull(space.fold(from + passage.move.step), well_for(world.rules(), passage),
                      world.rules().well_order);
}

Kilotons fuel_after(const World& world, const Departure& ship, const Passage& passage) {
    Kilotons fuel = passage.move.fuel_left;
    if (ship.scoops) {
        fuel = std::max(fuel, std::min(ship.tank, fuel + scooped_fuel(world, passage, ship.cloaked)));
    }
    return fuel - std::min(fuel, ship.upkeep);
}

} // namespace warpline
