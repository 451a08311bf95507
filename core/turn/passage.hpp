#pragma once

#include "turn/turn.hpp"

// One ship's move and what follows from it. The phases of the turn are built from these functions, and
// solvers call them directly to try many orders on a ship that has been prepared once.
namespace warpline {

/// A ship as it stands when movement begins.
struct Departure {
    Position from;
    Kilotons mass;
    Kilotons fuel;
    Kilotons towed;
    Kilotons tank;
    Kilotons upkeep;
    FuelFactors factors;
    Warp top_warp;
    bool gravitonic = false;
    bool ready_to_jump = false;
    bool scoops = false;
    bool cloaked = false;

    bool operator==(const Departure&) const = default;
};

Departure departure_of(const World& world, const ShipTurn& each);

/// Plays what comes before movement for this ship and its tow.
Departure prepare_departure(const World& world, const Ship& ship);

struct Passage {
    Flight flight;
    Move move;
    bool jumped = false;
};

/// The jump or the flight, at no more than the ship's top warp.
Passage travel(const World& world, const Departure& ship, Warp warp, Offset waypoint);

/// The well that acts on this passage: none for a ship at warp 1 or standing still.
WellShape well_for(const HostRules& rules, const Passage& passage);

/// What the ramscoop gathers, before the tank limits it.
Kilotons scooped_fuel(const World& world, const Passage& passage, bool cloaked);

/// Where the ship is when the turn is over.
Position end_of(const World& world, Position from, const Passage& passage);

/// What it then has in its tank.
Kilotons fuel_after(const World& world, const Departure& ship, const Passage& passage);

inline Passage passage_of(const TurnRecord& record) {
    return {record.flight, record.move, record.events.has(Event::Jumped)};
}

} // namespace warpline
