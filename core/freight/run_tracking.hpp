#pragma once

#include "game/game.hpp"
#include "turn/space.hpp"

#include <map>
#include <optional>
#include <vector>

// Reading a plan never rewrites it, so a run has to find its place from the game alone, any number of turns
// later, and whether or not the player has entered this turn's orders yet.

namespace warpline::freight {

/// As far as a warp well puts a ship from where it aimed, in light years.
inline constexpr double within_a_well = 5;

struct RunPlace {
    enum class Kind {
        OnItsWay,
        Flown,     ///< a run that does not repeat has had the time to end, and the ship is elsewhere
        Elsewhere, ///< than the run can have brought it
        Diverted,  ///< the player has given it another waypoint
        Halted,    ///< or warp 0
    };

    Kind kind = Kind::OnItsWay;
    int stop = 0;                          ///< at which the ship lies, or else the next
    const Call* call = nullptr;            ///< there, as the course has it
    CargoOrders open;                      ///< of that stop: what the player has not entered yet
    std::map<Position, Goods> loads_ahead; ///< by place: what a run that does not repeat has yet to load
};

/// `turns` have passed since `course` was worked out.
RunPlace place_in_run(const Course& course, int turns, const Ship& ship, const Space& space);

/// The orders with which the course flies from there to that stop. None if it does not.
std::vector<Steering> steering_between(const Course& course, Position from, int stop);

/// Whether the ship has a waypoint, other than what a warp well leaves behind.
bool is_under_orders(const Ship& ship, const Space& space);
bool heads_for(const Ship& ship, Position place, const Space& space);
/// In this turn, by the player, as far as its mass shows that.
bool has_been_loaded(const Ship& ship);

} // namespace warpline::freight
