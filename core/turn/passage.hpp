#pragma once

#include "turn/paths.hpp"
#include "turn/turn.hpp"

// One ship's move, as the turn and the solvers' fast step both make it.
namespace warpline {

/// A ship as it stands when movement begins.
struct Departure {
    Kilotons mass;
    Kilotons fuel;
    Kilotons towed;
    FuelFactors factors;
    Warp top_warp;
    bool gravitonic = false;
    bool ready_to_jump = false;
    int fuel_percent = 100;
    int boost_permille = 0;

    /// W, or more in the halo of a neutron star.
    LightYears reach(Warp warp) const {
        return {full_reach(warp, gravitonic).value * (1000 + boost_permille) / 1000};
    }
    bool operator==(const Departure&) const = default;
};

Departure departure_of(const World& world, const ShipTurn& each);

struct Passage {
    Flight flight;
    Move move;
    bool jumped = false;
};

/// The jump or the flight, at no more than the ship's top warp.
Passage travel(const World& world, const MovementRules& rules, const Departure& ship, Warp warp,
               Offset waypoint);

inline Passage travel(const World& world, const Departure& ship, Warp warp, Offset waypoint) {
    return travel(world, world.rules().movement, ship, warp, waypoint);
}

inline MovementRules with_discount(MovementRules rules, int percent) {
    rules.fuel_percent = percent;
    return rules;
}

/// A tow that has held until the move is dropped by a jump, or by a tank that was emptied since the lock.
inline bool drops_tow(Events so_far, Kilotons fuel, bool jumps) {
    return so_far.has(Event::Towing) && (jumps || fuel == 0_kt);
}

/// A ship after its move, as the phases that follow find it and leave it.
struct Landing {
    Passage passage;
    Position at;
    Kilotons fuel;
    Events events;
    Position from;

    Path path() const { return {from, passage.move.step}; }
};

/// Before any of those phases. `events` are those of the turn so far.
inline Landing landing_after(const World& world, Position from, const Passage& passage, Events events) {
    events.add_if(passage.jumped, Event::Jumped);
    events.add_if(passage.flight.fuel > 0_kt && passage.move.fuel_left == 0_kt, Event::RanDry);
    return {passage, world.space().fold(from + passage.move.step), passage.move.fuel_left, events, from};
}

inline Passage passage_of(const TurnRecord& record) {
    return {record.flight, record.move, record.events.has(Event::Jumped)};
}

/// Of a turn that is over.
inline Landing landing_of(const TurnRecord& record) {
    return {passage_of(record), record.end, record.fuel_left, record.events, record.set_out};
}

inline Landing landing_of(const ShipTurn& each) {
    return {passage_of(each.record), each.ship.position, each.ship.fuel, each.record.events,
            each.record.set_out};
}

} // namespace warpline
