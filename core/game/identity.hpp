#pragma once

#include "game/game.hpp"

namespace warpline {

/// What tells a game from others, and stays the same from turn to turn. HOST and PHost give a game no number,
/// and many games share a map, so there the player's planets and ships have to tell.
struct GameIdentity {
    bool is_on_nu = false;
    int number = 0; ///< on Planets.nu
    std::string name;
    std::map<int, int> planets; ///< Planet::density_digest of some own ones, by id
    std::map<int, int> hulls;   ///< of some own ships, by id

    bool operator==(const GameIdentity&) const = default;
};

GameIdentity identity_of(const Game& game);

/// How `game` shows that it is not the one known by `identity`. Empty if it is that one.
std::string sign_of_another_game(const GameIdentity& identity, const Game& game);

} // namespace warpline
