#pragma once

#include "formats/nu/json_object.hpp"
#include "game/game.hpp"

// The parts of a Planets.nu turn. Each needs those before it, and the game's turn and player.
namespace warpline {

void read_nu_settings(const JsonObject& turn, Game& game);
void read_nu_ship_list(const JsonObject& turn, Game& game);
void read_nu_advantages(const JsonObject& turn, Game& game);
void read_nu_neighbours(const JsonObject& turn, Game& game);
void read_nu_map(const JsonObject& turn, Game& game);
void read_nu_ships(const JsonObject& turn, Game& game);

/// A setting with an absurd value gives way to the default, with a warning.
int nu_setting(const JsonObject& turn, std::string_view key, int fallback, Range range, Game& game);

/// Horwasp ships burn as engine 7 does, whatever is listed.
int nu_engine_of(int hull, int listed);

} // namespace warpline
