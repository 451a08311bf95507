#include "turn/phases.hpp"

#include "turn/passage.hpp"

namespace warpline {
namespace {

/// The towed ship pays nothing and ends where the tower does, even if that runs dry on the way.
void drag_along(Turn& turn, const ShipTurn& tower, ShipTurn& towed) {
    towed.record.flight = {.mass = towed.ship.mass(), .fuel = towed.ship.fuel};
    towed.record.move = {.step = tower.record.move.step, .fuel_left = towed.ship.fuel};
    towed.record.stop = towed.ship.position = tower.record.stop;
    towed.has_moved = true;
    towed.doubt_if(turn.rules().tow.towed_breaks_free &&
                       tower.record.move.needed > tower.record.flight.fuel &&
                       towed.ship.orders.warp.value > 0 && towed.ship.orders.waypoint != towed.record.start,
                   Doubt::TowedBreaksFree);
}

void drop_tow(Turn& turn, ShipTurn& tower) {
    if (ShipTurn* towed = turn.find(tower.record.partner); towed != nullptr && towed->had(Event::Towed)) {
        towed->record.events.remove(Event::Towed);
        towed->record.partner = 0;
    }
    tower.record.events.remove(Event::Towing);
    tower.note(Event::TowFailed);
}

void note_speed_limit(Turn& turn, ShipTurn& each) {
    const Ship& ship = each.ship;
    const Flight& flight = each.record.flight;
    if (flight.warp < ship.orders.warp && flight.waypoint != Offset{} &&
        ship.orders.mission != Mission::Training) {
        each.note(Event::WarpCapped);
        turn.doubt_here_if(each, turn.world().game().race == Race::Lizard, Doubt::LizardDamage);
    }
}

} // namespace

void move_ship(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    TurnRecord& record = each.record;
    const Offset waypoint = world.space().way(ship.position, record.aim);
    const Passage passage = travel(world, departure_of(world, each), ship.orders.warp, waypoint);
    const Position beyond_seam = ship.position + passage.move.step;

    record.flight = passage.flight;
    record.move = passage.move;
    record.stop = world.space().fold(beyond_seam);
    record.doubts.merge(doubts_about_jump(world, ship, record));
    turn.doubt_here_if(each, record.stop != beyond_seam || waypoint != record.aim - ship.position,
                       Doubt::NuSeam);
    record.aim = world.space().fold(record.aim);
    record.reached_aim = record.stop == record.aim;
    record.events.add_if(passage.jumped, Event::Jumped);
    record.events.add_if(!passage.jumped && wants_to_jump(ship) && waypoint != Offset{}, Event::JumpFailed);
    record.events.add_if(ship.fuel > 0_kt && passage.move.fuel_left == 0_kt, Event::RanDry);
    note_speed_limit(turn, each);
    if (each.had(Event::Towing) && (passage.jumped || ship.fuel == 0_kt)) {
        drop_tow(turn, each);
    }

    ship.position = record.stop;
    ship.fuel = passage.move.fuel_left;
    each.has_moved = true;
    if (ShipTurn* towed = each.had(Event::Towing) ? turn.find(record.partner) : nullptr;
        towed != nullptr && towed != &each) {
        drag_along(turn, each, *towed);
    }
    if (turn.rules().wells_at_once) {
        fall_into_well(turn, each);
    }
}

/// Towers, then all others, then interceptors. PHost mixes the first two, which changes no position.
void move_ships(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        if (each.had(Event::Towing) && !is_intercepting(each.ship)) {
            move_ship(turn, each);
        }
    }
    for (ShipTurn& each : turn.ships()) {
        if (!each.has_moved && !is_intercepting(each.ship)) {
            move_ship(turn, each);
        }
    }
    move_interceptors(turn);
}

} // namespace warpline
