#pragma once

#include "rules/doubt.hpp"
#include "turn/danger.hpp"
#include "turn/footprint.hpp"

#include <warpline/movement.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

enum class Event {
    Cloaked,
    CloakFailed,
    WarpCapped,
    Towing,
    TowFailed, ///< the ship cannot tow, or its target is not there
    TowBroke,
    Towed,
    Jumped,
    JumpFailed,
    Intercepting,
    InterceptFailed,
    RanDry, ///< had fuel, and at some point of the turn had none
    Pulled, ///< by a warp well
    Chunnelled,
    ChunnelFailed,
    TransferFailed, ///< less fuel was moved than ordered
    Uncloaked,      ///< after the cloak was paid for
    Dragged,
    Boosted,
    InNebula, ///< as a ramscoop ship ends its move
    Irradiated,
    PassedWormhole,
    Drained, ///< by a web
    Refuelled,
    Unloaded,
    Held, ///< by a base or by its hull, or as a gift
    Colonized,
    Destroyed,
    Exploded, ///< by its own order, so the move stands
};
using Events = Flags<Event>;

/// An order that did not work.
struct Failure {
    enum class Cause {
        WrongHull,
        Forbidden, ///< by the game's settings
        Damage,    ///< `figure` is the percentage
        Fuel,      ///< `figure` is the least that it takes
        Stopped,
        Moving,
        TooNear,
        TooFar,
        InTow,
        Towing,
        Jumped,
        Absent,
        HasLeft, ///< with a tow of its own, before this ship's turn to move
        Taken,
        Uncloaked, ///< by `other_ship`
        Escapes,
        Storm,
        Nebula,
        Wormhole,
        Blinks,
        Cloned,
        Recycled,
        Given, ///< `figure` is the player
        NoEngines,
        BrokenUp,
        MayBeBrokenUp,
    };

    Event order = Event::CloakFailed;
    Cause cause = Cause::WrongHull;
    int other_ship = 0; ///< that the order names
    int figure = 0;
    bool lies_with_other = false; ///< the cause is that ship's
    bool operator==(const Failure&) const = default;
};

/// What a phase did to a ship.
struct Change {
    std::string_view phase;
    Kilotons fuel;
    Kilotons mass;
    bool operator==(const Change&) const = default;
};

/// What a robber took from the victims that the player described.
struct Robbery {
    Kilotons fuel;
    Kilotons cargo;
    Kilotons room;        ///< in the tank, beforehand
    MassRange fuel_there; ///< that the victims had in all

    bool surely_drains() const { return fuel_there.high <= room; }
};

enum class Outcome { Arrives, ArrivesEmpty, StopsShort, Travelling };

/// One ship's turn, as a player would read it afterwards.
struct TurnRecord {
    Position start;
    Position set_out; ///< where the move began, after any storm
    Position aim;     ///< the waypoint, or the ship that is intercepted
    Position stop;    ///< where the move ended, before warp wells and chunnels
    Position end;
    Kilotons start_fuel;
    Kilotons fuel_left;
    Flight flight;
    Move move;
    int fuel_percent = 100;
    std::vector<Change> before_move;
    std::vector<Change> after_move;
    Events events;
    std::vector<Failure> failures;
    Flags<Input> depended_on;      ///< by the phases that acted on the ship
    int partner = 0;               ///< the ship that this one tows, or is towed by
    bool reached_aim = false;      ///< directly, or through the warp well that the aim lies in
    bool follows_a_course = false; ///< so that the outcome is the whole course's, and the aim only a step's
    Outcome outcome = Outcome::Travelling;
    Doubts doubts;
    double mine_risk = 0;      ///< 0 to 1
    double uncleared_risk = 0; ///< the same if the fields stay as they are now
    std::vector<Danger> dangers;
    std::optional<Robbery> robbery;
    Kilotons fuel_drained; ///< by webs
    Kilotons fuel_from_base;
    Kilotons torpedoes_from_base;

    /// Paid for the move and all else, without what was gained.
    Kilotons fuel_used() const;

    /// The ship ends where it began, and is not on its way anywhere.
    bool stays() const {
        return start == end && outcome != Outcome::Travelling && !events.has(Event::Destroyed);
    }

    /// Null if none of these orders failed.
    const Failure* failure_of(Events orders) const;
};

} // namespace warpline
