#include "fleet/causes.hpp"

#include "fleet/forecast.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

constexpr TripDetail next_turn_only{.assessed_turns = 0, .most_turns = 1};

} // namespace

Mismatch Investigator::cause(AuditEntry& entry) {
    if (!entry.actual) {
        return Mismatch::Gone;
    }
    const bool same_place = entry.predicted.end == entry.actual->position;
    if (world_.game().bare_result) {
        return !same_place && fits_orders_read_back(entry) ? Mismatch::OrdersChanged
                                                           : Mismatch::OrdersNotKnown;
    }
    if (entry.actual->damage > entry.ship.damage) {
        return Mismatch::Damaged;
    }
    if (const auto host = host_that_agrees(entry)) {
        entry.agreeing_host = *host;
        return Mismatch::OtherHost;
    }
    if (const auto found = same_place ? cause_of_fuel(entry) : cause_of_position(entry)) {
        return *found;
    }
    return entry.predicted.doubts.empty() ? Mismatch::Unexplained : Mismatch::Estimate;
}

std::optional<Mismatch> Investigator::cause_of_position(const AuditEntry& entry) const {
    const TurnRecord& predicted = entry.predicted;
    const Position actual = entry.actual->position;
    Ship unjumped = entry.ship;
    call_off_jump(unjumped);
    if (predicted.events.has(Event::Pulled) && actual == predicted.stop) {
        return Mismatch::NotPulled;
    }
    if (predicted.events.has(Event::Jumped) && actual == end_alone(unjumped)) {
        return Mismatch::NotJumped;
    }
    if (predicted.events.has(Event::Towed) && actual == end_alone(entry.ship)) {
        return Mismatch::TowLost;
    }
    if (actual == predicted.start) {
        return Mismatch::NotMoved;
    }
    if (!predicted.events.has(Event::Pulled) && predicted.fuel_left == entry.actual->fuel &&
        world_.rules().well.contains(world_.space().way(actual, predicted.end))) {
        return Mismatch::UnseenWell;
    }
    if (fits_orders_read_back(entry)) {
        return Mismatch::OrdersChanged;
    }
    return std::nullopt;
}

std::optional<Mismatch> Investigator::cause_of_fuel(const AuditEntry& entry) const {
    const TurnRecord& predicted = entry.predicted;
    const Ship& actual = *entry.actual;
    if (actual.reported_mass == predicted.flight.mass - predicted.flight.fuel + predicted.fuel_left) {
        return Mismatch::FuelMovedLater;
    }
    if (predicted.events.has(Event::Towing) && fuel_left_of(towing(entry.ship, 0_kt)) == actual.fuel) {
        return Mismatch::TowLost;
    }
    Ship visible = entry.ship;
    visible.design.abilities.remove(Ability::Cloak);
    if (predicted.events.has(Event::Cloaked) && fuel_left_of(visible) == actual.fuel) {
        return Mismatch::CloakFailed;
    }
    if (predicted.doubts.empty() && entry.fuel_is_unsure) {
        return Mismatch::CargoMovedLater;
    }
    return std::nullopt;
}

Position Investigator::end_alone(const Ship& ship) const {
    return predict_trip(world_, own_course(world_, ship), next_turn_only).last().end;
}

Kilotons Investigator::fuel_left_of(const Ship& ship) const {
    return predict_trip(world_, Party(world_, ship), next_turn_only).last().fuel_left;
}

bool Investigator::fits_orders_read_back(const AuditEntry& entry) const {
    const Orders& later = entry.actual->orders;
    // A ship that has arrived is its own waypoint, wherever that is, which shows nothing.
    if (!world_.game().bare_result && later.waypoint == entry.actual->position) {
        return false;
    }
    Ship ship = with_free_flight(entry.ship); // the load is not known either
    ship.orders = later;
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
