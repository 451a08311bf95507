#include "turn/turn.hpp"

#include "turn/phases.hpp"

namespace warpline {

Turn::Turn(const World& world, std::vector<Ship> ships) : world_(world) {
    ships_.reserve(ships.size());
    for (Ship& ship : ships) {
        ships_.push_back({.ship = std::move(ship)});
    }
}

void Turn::prepare() {
    ++turns_begun_;
    for (ShipTurn& each : ships_) {
        const Ship& ship = each.ship;
        each.record = {.start = ship.position, .aim = ship.orders.waypoint, .start_fuel = ship.fuel};
        each.has_tow_lock = false;
        each.has_moved = false;
        each.in_tow = 0_kt;
    }
    run(rules().before_movement, &TurnRecord::before_move);
    resolve_tows(*this);
}

void Turn::play() {
    prepare();
    move_ships(*this);
    run(rules().after_movement, &TurnRecord::after_move);
    close_turn(*this);
}

void Turn::run(std::span<const Phase> phases, std::vector<Change> TurnRecord::*changes) {
    for (ShipTurn& each : ships_) {
        each.recorded_mass = each.ship.mass();
    }
    for (const Phase& phase : phases) {
        for (ShipTurn& each : ships_) {
            const Kilotons fuel = each.ship.fuel;
            phase.run(*this, each);
            if (const Kilotons mass = each.ship.mass();
                each.ship.fuel != fuel || mass != each.recorded_mass) {
                (each.record.*changes)
                    .push_back({phase.name, each.ship.fuel - fuel, mass - each.recorded_mass});
                each.record.events.add_if(fuel > 0_kt && each.ship.fuel == 0_kt, Event::RanDry);
                each.recorded_mass = mass;
            }
        }
    }
}

ShipTurn* Turn::find(int id) {
    const auto found = std::partition_point(ships_.begin(), ships_.end(),
                                            [id](const ShipTurn& each) { return each.ship.id < id; });
    return found != ships_.end() && found->ship.id == id ? &*found : nullptr;
}

Stock* Turn::surface_of(const Planet& planet) {
    return planet.surface ? &surfaces_.try_emplace(planet.id, *planet.surface).first->second : nullptr;
}

} // namespace warpline
