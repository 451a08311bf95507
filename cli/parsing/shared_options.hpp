#pragma once

#include "answers/ship_description.hpp"
#include "base/limits.hpp"
#include "commands/game_options.hpp"

#include <string>

#include <CLI/CLI.hpp>

// Options that several commands take.
namespace warpline::cli {

inline constexpr Range player_numbers{1, limits::player_number};

/// The options that follow stand under this heading in the help.
void start_group(CLI::App& command, const std::string& heading);

void add_csv(CLI::App& command, bool& csv, const std::string& help);
CLI::Option* add_save(CLI::App& command, GameOptions& game, const std::string& help);
CLI::Option* add_prefer_plan(CLI::App& command, GameOptions& game);

/// The game or plan, as an argument that must be given.
void add_game_argument(CLI::App& command, const std::string& name, GameOptions& game);
/// --host and --table
void add_rules(CLI::App& command, GameOptions& game);
/// --player, --spec-dir and --charset
void add_game_files(CLI::App& command, GameOptions& game);
/// Both of those, under the heading Game.
void add_game_group(CLI::App& command, GameOptions& game);

/// The warp, the waypoints, the mission and the codes.
void add_orders_group(CLI::App& command, ShipDescription& ship);
/// All that describes a ship, and the game that it may be in.
void add_ship_groups(CLI::App& command, GameOptions& game, ShipDescription& ship);

} // namespace warpline::cli
