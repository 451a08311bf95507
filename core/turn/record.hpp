#pragma once

#include "rules/doubt.hpp"
#include "turn/footprint.hpp"

#include <warpline/movement.hpp>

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
        Taken,
        Uncloaked, ///< by `other_ship`
        Escapes,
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

enum class Outcome { Arrives, ArrivesEmpty, StopsShort, Travelling };

/// One ship's turn, as a player would read it afterwards.
struct TurnRecord {
    Position start;
    Position aim;  ///< the waypoint, or the ship that is intercepted
    Position stop; ///< where the move ended, before warp wells and chunnels
    Position end;
    Kilotons start_fuel;
    Kilotons fuel_left;
    Flight flight;
    Move move;
    std::vector<Change> before_move;
    std::vector<Change> after_move;
    Events events;
    std::vector<Failure> failures;
    Flags<Input> depended_on; ///< by the phases that acted on the ship
    int partner = 0;          ///< the ship that this one tows, or is towed by
    bool reached_aim = false; ///< directly, or through the warp well that the aim lies in
    Outcome outcome = Outcome::Travelling;
    Doubts doubts;
    double mine_risk = 0; ///< 0 to 1

    /// Paid for the move and all else, without what was gained.
    Kilotons fuel_used() const;

    /// The ship ends where it began, and is not on its way anywhere.
    bool stays() const { return start == end && outcome != Outcome::Travelling; }

    /// Null if none of these orders failed.
    const Failure* failure_of(Events orders) const;
};

} // namespace warpline
