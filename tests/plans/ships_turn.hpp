#pragma once

#include "turn/turn.hpp"

namespace warpline::testing {

/// Takes the ships to their next turn, with Turn as the host. Returns what that has done to the map, which
/// stays as it was.
inline MapState play_ships_turn(Game& game) {
    const World world(game);
    Turn turn(world, game.ships);
    turn.play();
    for (Ship& each : game.ships) {
        each = turn.find(each.id)->ship;
        each.reported_mass = each.mass();
    }
    ++game.turn;
    return turn.map_if_touched().value_or(MapState{});
}

} // namespace warpline::testing
