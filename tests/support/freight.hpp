#pragma once

#include "support/ships.hpp"

#include <string>

// Games for the tests of freight.

namespace warpline::testing {

/// Adds a planet of player 1's, with the next id.
inline Planet& add_own_planet(Game& game, Position at, Stock stock, bool has_a_base = false) {
    const int id = static_cast<int>(game.planets.size()) + 1;
    return game.planets.emplace_back(Planet{.id = id,
                                            .name = "Planet " + std::to_string(id),
                                            .position = at,
                                            .owner = 1,
                                            .surface = stock,
                                            .base = has_a_base ? std::optional(Starbase{}) : std::nullopt});
}

/// Adds a freighter that stands still, with the next id.
inline Ship& add_freighter(Game& game, Position at, Kilotons fuel, int hull = hulls::large_freighter) {
    Ship ship = placed(ship_of_hull(hull, fuel, {}, static_cast<int>(game.ships.size()) + 1), at);
    ship.orders.friendly_code = "abc";
    return game.ships.emplace_back(std::move(ship));
}

inline Game empty_empire(Host host = Host::THost) {
    Game game = game_under(host);
    game.ship_list = standard_ship_list();
    return game;
}

} // namespace warpline::testing
