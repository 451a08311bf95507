#pragma once

#include "files/nu/json_object.hpp"
#include "game/game.hpp"

// The parts of a Planets.nu turn. Each needs those before it, and the game's turn and player.
namespace warpline {

void read_nu_ship_list(const JsonObject& turn, Game& game);
void read_nu_map(const JsonObject& turn, Game& game);
void read_nu_ships(const JsonObject& turn, Game& game);

} // namespace warpline
