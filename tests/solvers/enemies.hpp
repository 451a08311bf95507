#pragma once

#include "support/ships.hpp"

namespace warpline::testing {

/// A game with the standard hulls, so that its contacts are known for what they are.
inline Game game_with_hulls(Host host, const std::vector<Position>& planets = {}) {
    Game game = game_under(host, planets);
    game.ship_list = standard_ship_list();
    return game;
}

/// Of player 2. Ids rise from 101.
inline Contact& add_enemy(Game& game, std::optional<int> hull, Position at, Kilotons mass = 100_kt) {
    const int id = 101 + static_cast<int>(game.contacts.size());
    return game.contacts.emplace_back(Contact{id, 2, "Enemy", at, mass, hull});
}

} // namespace warpline::testing
