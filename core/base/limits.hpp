#pragma once

#include <cstddef>

/// What Warpline accepts. All lie above anything a game produces, and keep the rules inside 64 bits.
namespace warpline::limits {

inline constexpr int mass = 1'000'000;
inline constexpr int coordinate = 100'000;
inline constexpr int fuel_factor = 10'000'000;
inline constexpr int damage = 150;
inline constexpr int warp = 9;
inline constexpr int trip_turns = 20'000;
inline constexpr int route_turns = 200;
inline constexpr int route_stops = 50;
inline constexpr int cargo_orders = 32;
inline constexpr int haul_turns = 20;
inline constexpr int reach_turns = 20;
inline constexpr int group_ships = 40;
inline constexpr int group_turns = 40;
inline constexpr int route_fuel = 20'000;
inline constexpr int legs = 1'000;
/// The tank of a ship that is described by its mass alone.
inline constexpr int unknown_tank = 10'000;
/// The longest side of a waypoint that the solvers propose.
inline constexpr int proposed_waypoint = 3'000;
inline constexpr std::size_t line_bytes = 65'536;
inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr int json_depth = 32;
inline constexpr int json_values = 2'500'000;
inline constexpr int json_list = 100'000;
inline constexpr std::size_t json_bytes = std::size_t{32} << 20;
inline constexpr std::size_t classic_file_bytes = std::size_t{8} << 20;
inline constexpr std::size_t settings_file_bytes = std::size_t{512} << 10;
/// A ZIP file, and the files in it or below a folder that is audited.
inline constexpr std::size_t archive_bytes = std::size_t{1} << 30;
inline constexpr std::size_t archive_members = 20'000;
/// A ZIP may inflate to this many bytes, or to this many times its size if that is more.
inline constexpr std::size_t inflated_bytes = std::size_t{2} << 30;
inline constexpr std::size_t inflation = 50;
/// A server's reply that is neither a turn nor an archive.
inline constexpr std::size_t reply_bytes = std::size_t{4} << 20;
inline constexpr int connect_seconds = 15;
inline constexpr int reply_seconds = 60;
inline constexpr int archive_seconds = 600;
/// A user name, a password or an API key.
inline constexpr std::size_t credential_bytes = 1'000;
inline constexpr int nu_game_id = 1'000'000'000;
inline constexpr int player_number = 99;
inline constexpr int id = 1'000'000;
inline constexpr int radius = 10'000;
/// A list with more unusable records than this is refused.
inline constexpr int bad_records = 1'000;

} // namespace warpline::limits
