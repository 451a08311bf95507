#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {
namespace {

Outcome arrival(const Ship& ship) {
    return ship.fuel > 0_kt ? Outcome::Arrives : Outcome::ArrivesEmpty;
}

/// Running dry resets a ship's orders on Planets.nu, and may do so elsewhere: the trip ends there. A ship
/// that began without fuel goes on only as long as its host lets it fly for free. A jump ends at warp 0: the
/// player is taken to order the next leg, but not a second jump at a waypoint that was missed.
bool can_go_on(const HostRules& rules, const ShipTurn& each) {
    if (each.record.events.has_any({Event::RanDry, Event::Destroyed}) ||
        (each.had(Event::Jumped) && !each.record.reached_aim) || each.ship.orders.warp.value == 0 ||
        each.ship.is_broken_up) {
        return false;
    }
    return each.ship.fuel > 0_kt ||
           (!rules.dry_ship_stops && rules.movement.empty_tank == EmptyTank::MovesAsUsual &&
            each.record.move.needed == 0_kt);
}

void close_own_move(const Turn& turn, ShipTurn& each) {
    Orders& orders = each.ship.orders;
    TurnRecord& record = each.record;
    record.reached_aim = record.reached_aim && (!each.had(Event::Destroyed) || each.had(Event::Exploded));
    const bool last_leg = orders.later_waypoints.empty() || each.ship.orders.intercepts();
    if (record.reached_aim && !last_leg) {
        orders.waypoint = orders.later_waypoints.front();
        orders.later_waypoints.erase(orders.later_waypoints.begin());
    }
    if (record.reached_aim && last_leg) {
        record.outcome = each.had(Event::InterceptFailed) ? Outcome::StopsShort : arrival(each.ship);
    } else {
        record.outcome = can_go_on(turn.rules(), each) ? Outcome::Travelling : Outcome::StopsShort;
    }
    if (record.outcome != Outcome::Travelling && !each.ship.orders.intercepts()) {
        orders.waypoint = record.end;
    }
}

/// A towed ship shares the tower's fate, and loses its own speed.
void close_towed(const ShipTurn& tower, ShipTurn& towed) {
    const bool arrived =
        tower.record.outcome == Outcome::Arrives || tower.record.outcome == Outcome::ArrivesEmpty;
    towed.record.aim = tower.record.aim;
    towed.record.reached_aim = tower.record.reached_aim;
    towed.record.outcome = arrived ? arrival(towed.ship) : tower.record.outcome;
    if (towed.had(Event::Destroyed) && (!arrived || !towed.had(Event::Exploded))) {
        towed.record.outcome = Outcome::StopsShort;
    }
    towed.ship.orders.warp = {0};
}

/// The player enters the next step, unless the ship is lost or has run short on this one. A ship that waits
/// or is towed needs no fuel, so a rescue goes on.
void go_on_with_course(const Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    TurnRecord& record = each.record;
    std::vector<Step>& steps = ship.course->steps;
    record.follows_a_course = true;
    const bool is_lost = each.had(Event::Destroyed);
    // A ramscoop ship can set out empty on purpose: it drifts a light year, and gathers fuel on that.
    const bool has_gathered = record.flight.fuel == 0_kt && ship.fuel > 0_kt;
    const bool is_stranded = record.move.needed > record.flight.fuel && !record.reached_aim && !has_gathered;
    if (steps.size() > 1 && !is_lost && !is_stranded && !ship.is_broken_up) {
        steps.erase(steps.begin());
        take_step(ship, steps.front(), turn.world().game());
        record.outcome = Outcome::Travelling;
        return;
    }
    const bool is_there = record.end == turn.world().space().fold(ship.course->destination);
    record.outcome =
        is_there && (!is_lost || each.had(Event::Exploded)) ? arrival(ship) : Outcome::StopsShort;
    ship.orders.waypoint = record.end;
    ship.course.reset();
}

} // namespace

void end_orders(Ship& ship) {
    ship.orders = {.waypoint = ship.position};
    ship.course.reset();
}

void close_turn(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        each.record.end = each.ship.position;
        each.record.fuel_left = each.ship.fuel;
        // Only a blink cloak remembers the last turn.
        each.ship.is_cloaked = each.ship.can(Ability::BlinkCloak) && each.had(Event::Cloaked);
        each.ship.victims.clear();
        if (each.ship.course) {
            go_on_with_course(turn, each);
        } else if (!each.had(Event::Towed)) {
            close_own_move(turn, each);
        }
    }
    for (ShipTurn& each : turn.ships()) {
        if (each.had(Event::Towed) && !each.record.follows_a_course) {
            close_towed(*turn.find(each.record.partner), each);
        }
        if (each.ship.is_broken_up) {
            end_orders(each.ship);
        }
        shorten_orders(turn, each);
    }
}

} // namespace warpline
