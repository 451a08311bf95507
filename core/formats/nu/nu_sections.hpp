#pragma once

#include "formats/nu/nu_fields.hpp"
#include "game/game.hpp"

// The parts of a Planets.nu turn. Each needs those before it, and the game's turn and player.
namespace warpline {

// The values of a ship's transfertargettype.
inline constexpr int transfer_to_planet = 1;
inline constexpr int transfer_to_ship = 2;
inline constexpr int transfer_overboard = 3;

void read_nu_settings(const JsonValue& turn, Game& game);
void read_nu_ship_list(const JsonValue& turn, Game& game);
void read_nu_advantages(const JsonValue& turn, Game& game);
void read_nu_neighbours(const JsonValue& turn, Game& game);
void read_nu_map(const JsonValue& turn, Game& game);
void read_nu_starbases(const JsonValue& turn, Game& game); ///< a part of the map
void read_nu_ships(const JsonValue& turn, Game& game);

/// A setting with an absurd value gives way to the default, with a warning.
int nu_setting(const JsonValue& turn, std::string_view key, int fallback, Range range, Game& game);

/// Horwasp ships burn as engine 7 does, whatever is listed.
int nu_engine_of(int hull, int listed);

} // namespace warpline
