#include "turn/phases.hpp"

namespace warpline {
namespace {

/// The towed ship pays nothing and ends where the tower does, even if that runs dry on the way.
void drag_along(Turn& turn, const ShipTurn& tower, ShipTurn& towed) {
    towed.record.flight = {.mass = towed.ship.mass(), .fuel = towed.ship.fuel};
    towed.record.move = {.step = tower.record.move.step, .fuel_left = towed.ship.fuel};
    towed.record.stop = towed.ship.position = tower.record.stop;
    towed.progress.has_moved = true;
    towed.doubt_if(turn.rules().tow.towed_breaks_free &&
                       tower.record.move.needed > tower.record.flight.fuel &&
                       towed.ship.orders.warp.value > 0 && towed.ship.orders.waypoint != towed.record.start,
                   Doubt::TowedBreaksFree);
}

void drop_tow(Turn& turn, ShipTurn& tower, Failure::Cause cause) {
    if (ShipTurn* towed = turn.find(tower.record.partner); towed != nullptr && towed->had(Event::Towed)) {
        towed->record.events.remove(Event::Towed);
        towed->record.partner = 0;
    }
    tower.record.events.remove(Event::Towing);
    tower.ship.held = {};
    tower.fail({Event::TowFailed, cause, tower.ship.orders.target, 1});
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
    const Landing landing = landing_after(world, ship.position, passage, record.events);

    record.flight = passage.flight;
    record.move = passage.move;
    record.stop = landing.at;
    record.events = landing.events;
    review_jump(world, each, passage);
    turn.doubt_here_if(
        each, record.stop != ship.position + passage.move.step || waypoint != record.aim - ship.position,
        Doubt::NuSeam);
    record.aim = world.space().fold(record.aim);
    record.reached_aim = record.stop == record.aim;
    note_speed_limit(turn, each);
    if (drops_tow(record.events, ship.fuel, passage.jumped)) {
        drop_tow(turn, each, passage.jumped ? Failure::Cause::Jumped : Failure::Cause::Fuel);
    }

    ship.position = record.stop;
    ship.fuel = passage.move.fuel_left;
    each.progress.has_moved = true;
    if (ShipTurn* towed = each.had(Event::Towing) ? turn.find(record.partner) : nullptr;
        towed != nullptr && towed != &each) {
        drag_along(turn, each, *towed);
    }
    turn.end_move(each);
}

/// Towers, then all others, then interceptors. PHost mixes the first two, which changes no position.
void move_ships(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        if (each.had(Event::Towing) && !each.ship.orders.intercepts()) {
            move_ship(turn, each);
        }
    }
    for (ShipTurn& each : turn.ships()) {
        if (!each.progress.has_moved && !moves_as_interceptor(turn.world(), each.ship)) {
            each.doubt_if(each.ship.orders.intercepts(), Doubt::InterceptOrJump);
            move_ship(turn, each);
        }
    }
    move_interceptors(turn);
}

} // namespace warpline
