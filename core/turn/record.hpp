#pragma once

#include "rules/doubt.hpp"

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
};
using Events = Flags<Event>;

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
    int partner = 0;          ///< the ship that this one tows, or is towed by
    bool reached_aim = false; ///< directly, or through the warp well that the aim lies in
    Outcome outcome = Outcome::Travelling;
    Doubts doubts;
    double mine_risk = 0; ///< 0 to 1

    /// Paid for the move and all else, without what was gained.
    Kilotons fuel_used() const;
};

} // namespace warpline
