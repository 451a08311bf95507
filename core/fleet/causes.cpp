#include "fleet/causes.hpp"

#include "base/text.hpp"
#include "fleet/forecast.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <fmt/core.h>

namespace warpline {

std::string Investigator::cause(const AuditEntry& entry) {
    if (!entry.actual) {
        return "the ship is gone: destroyed, captured, recycled or given away";
    }
    const bool same_place = entry.predicted.end == entry.actual->position;
    if (world_.game().bare_result) {
        return !same_place && fits_orders_read_back(entry)
                   ? "the orders were changed: the course left in the later turn leads there"
                   : "the orders that were sent are not known, and may have differed";
    }
    if (entry.actual->damage > entry.ship.damage) {
        return "the ship was damaged: a mine hit, a storm or a battle";
    }
    if (const auto host = host_that_agrees(entry)) {
        return fmt::format("the rules of {} give this result", host_title(*host));
    }
    if (const auto found = same_place ? cause_of_fuel(entry) : cause_of_position(entry)) {
        return *found;
    }
    return entry.predicted.doubts.empty()
               ? "unexplained"
               : "the prediction was an estimate: " + joined(reasons(entry.predicted.doubts), "; ");
}

std::optional<std::string> Investigator::cause_of_position(const AuditEntry& entry) const {
    const TurnRecord& predicted = entry.predicted;
    const Position actual = entry.actual->position;
    Ship unjumped = entry.ship;
    call_off_jump(unjumped);
    if (predicted.events.has(Event::Pulled) && actual == predicted.stop) {
        return "the warp well did not catch the ship";
    }
    if (predicted.events.has(Event::Jumped) && actual == end_alone(unjumped)) {
        return "the ship flew instead of jumping";
    }
    if (predicted.events.has(Event::Towed) && actual == end_alone(entry.ship)) {
        return "the tow did not hold";
    }
    if (actual == predicted.start) {
        return "the ship did not move: these orders did not reach the host, or it was robbed or held";
    }
    if (!predicted.events.has(Event::Pulled) && predicted.fuel_left == entry.actual->fuel &&
        world_.rules().well.contains(world_.space().way(actual, predicted.end))) {
        return "the warp well of a planet that is not on the map";
    }
    if (fits_orders_read_back(entry)) {
        return "the orders were changed: the course left in the later turn leads there";
    }
    return std::nullopt;
}

std::optional<std::string> Investigator::cause_of_fuel(const AuditEntry& entry) const {
    const TurnRecord& predicted = entry.predicted;
    const Ship& actual = *entry.actual;
    if (actual.reported_mass == predicted.flight.mass - predicted.flight.fuel + predicted.fuel_left) {
        return "the host's mass fits the prediction, so the fuel was moved after the host ran";
    }
    if (predicted.events.has(Event::Towing) &&
        trace_trip(world_, towing(entry.ship, 0_kt)).turns.front().fuel_left == actual.fuel) {
        return "the tow did not hold";
    }
    Ship visible = entry.ship;
    visible.design.abilities.remove(Ability::Cloak);
    if (predicted.events.has(Event::Cloaked) &&
        trace_trip(world_, visible).turns.front().fuel_left == actual.fuel) {
        return "the cloak failed";
    }
    if (predicted.doubts.empty() && actual.reported_mass && actual.reported_mass != actual.mass()) {
        return "cargo was moved after the host ran, so the fuel shown may not be the host's";
    }
    return std::nullopt;
}

Position Investigator::end_alone(const Ship& ship) const {
    return replay(world_, ship, {{ship.orders.warp, ship.orders.waypoint}}).last().end;
}

bool Investigator::fits_orders_read_back(const AuditEntry& entry) const {
    const Orders& later = entry.actual->orders;
    // A ship that has arrived is its own waypoint, wherever that is, which shows nothing.
    if (!world_.game().bare_result && later.waypoint == entry.actual->position) {
        return false;
    }
    Ship ship = entry.ship;
    ship.orders = later;
    ship.design.factors = {}; // the load is not known either
    ship.fuel = ship.design.tank;
    const WellShape unseen = world_.game().map_missing ? world_.rules().well : WellShape{};
    return unseen.contains(world_.space().way(entry.actual->position, end_alone(ship))) &&
           later != entry.ship.orders;
}

std::optional<Host> Investigator::host_that_agrees(const AuditEntry& entry) {
    const Game& game = world_.game();
    const auto index = find_id(game.ships, entry.ship.id) - game.ships.data();
    for (const Host host : all_hosts) {
        std::vector<TurnRecord>& records = by_host_[host];
        if (records.empty()) {
            records = predict_fleet(World(with_host(game, host, {})));
        }
        if (agrees(records[index], *entry.actual)) {
            return host;
        }
    }
    return std::nullopt;
}

} // namespace warpline
