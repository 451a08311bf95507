#include "rules/disputes.hpp"
#include "rules/step.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// A turn is one unit of time, and the ship has the share that its tower has left.
void fly_on_alone(Turn& turn, const ShipTurn& tower, ShipTurn& towed) {
    const World& world = turn.world();
    Ship& ship = towed.ship;
    const Departure departure = departure_of(world, towed);
    const double used = permitted_reach(world.rules().movement, tower.record.flight, tower.record.move) /
                        full_reach(tower.record.flight).value;
    const double reach =
        (1 - std::min(used, 1.0)) * departure.reach(std::min(ship.orders.warp, departure.top_warp)).value;
    const Offset way = phost_fractional_step(world.space().way(ship.position, ship.orders.waypoint), reach);
    if (way == Offset{} || ship.orders.waypoint == towed.record.set_out) {
        return;
    }
    const Passage passage = travel(world, departure, ship.orders.warp, way);
    ship.position = pulled_to(world, world.space().fold(ship.position + passage.move.step), passage);
    towed.record.move.fuel_left = ship.fuel = passage.move.fuel_left;
    towed.record.doubts.add(Doubt::TowedBreaksFree);
}

/// The towed ship pays nothing and ends where the tower does, even if that runs dry on the way.
void drag_along(Turn& turn, const ShipTurn& tower, ShipTurn& towed) {
    towed.record.flight = {.mass = towed.ship.mass(), .fuel = towed.ship.fuel};
    towed.record.move = {.step = tower.record.move.step, .fuel_left = towed.ship.fuel};
    towed.record.set_out = tower.record.set_out;
    towed.record.stop = towed.ship.position = tower.record.stop;
    towed.progress.has_moved = true;
    if (turn.rules().tow.towed_breaks_free && tower.record.move.needed > tower.record.flight.fuel) {
        fly_on_alone(turn, tower, towed);
    }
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

void note_speed_limit(ShipTurn& each) {
    const Ship& ship = each.ship;
    const Flight& flight = each.record.flight;
    if (ship.can(Ability::NoEngines)) {
        hold(each, Failure::Cause::NoEngines);
    } else if (flight.warp < ship.orders.warp && flight.waypoint != Offset{} &&
               !holds_still(ship.orders.mission) && each.progress.warp_limit > flight.warp) {
        each.note(Event::WarpCapped);
    }
}

/// Whether Planets.nu shortens a waypoint that the game has the long way round is not known.
Offset way_to_aim(Turn& turn, const ShipTurn& each) {
    const Offset as_stored = each.record.aim - each.ship.position;
    const Offset way = turn.world().space().way(each.ship.position, each.record.aim);
    const Ship* in_game = way != as_stored && turn.age_of_view() == 0
                              ? find_id(turn.world().game().ships, each.ship.id)
                              : nullptr;
    const bool is_the_games =
        in_game != nullptr && in_game->orders.waypoint == each.record.aim && !each.ship.orders.intercepts();
    return is_the_games && turn.goes_otherwise_here(Doubt::LongWayRound) ? as_stored : way;
}

Passage passage_for(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    const Warp warp = each.ship.orders.warp;
    Departure departure = departure_of(world, each);
    if (departure.top_warp < std::min(warp, each.progress.warp_limit) &&
        fatal_damage(world.game(), each.ship.design) > 100 && turn.goes_otherwise_here(Doubt::LizardDamage)) {
        ++departure.top_warp.value;
    }
    const Offset waypoint = way_to_aim(turn, each);
    const std::optional<Doubt> other_side = turn.other_side();
    Passage passage = other_side ? travel(world, other_side_of(*other_side, world.rules().movement),
                                          departure, warp, waypoint)
                                 : travel(world, departure, warp, waypoint);
    review_jump(turn, each, passage);
    if (other_side == Doubt::Mines) {
        hit_a_mine(turn, each, passage);
    }
    if (departure.boost_permille > 0 && !passage.jumped && passage.flight.warp.value > 0 &&
        length(waypoint) > full_reach(passage.flight).value) {
        each.note(Event::Boosted);
        each.record.doubts.add(Doubt::NeutronBoost);
    }
    return passage;
}

} // namespace

void hold(ShipTurn& each, Failure::Cause cause, int figure) {
    const Orders& orders = each.ship.orders;
    if (orders.warp.value > 0 && (orders.waypoint != each.ship.position || orders.intercepts())) {
        each.fail({Event::Held, cause, 0, figure});
    }
    each.note(Event::Held);
    each.progress.warp_limit = {0};
}

bool mass_matters(const Turn& turn, const ShipTurn& each) {
    const TurnRecord& flier = (each.had(Event::Towed) ? *turn.find(each.record.partner) : each).record;
    return flier.flight.warp.value > 0 && flier.flight.waypoint != Offset{} &&
           !flier.events.has(Event::Jumped) && flier.fuel_percent > 0;
}

void move_ship(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    TurnRecord& record = each.record;
    const Passage passage = passage_for(turn, each);
    const Landing landing = landing_after(world, ship.position, passage, record.events);

    record.flight = passage.flight;
    record.move = passage.move;
    record.fuel_percent = each.progress.fuel_percent;
    record.set_out = ship.position;
    record.stop = landing.at;
    record.events = landing.events;
    record.aim = world.space().fold(record.aim);
    record.reached_aim = record.stop == record.aim;
    note_speed_limit(each);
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
