#pragma once

#include "turn/turn.hpp"

// The mechanisms of a turn, by the file that holds them. host_rules.cpp puts them in each host's order.
namespace warpline {

// cloak.cpp
bool will_cloak(const Settings& settings, const Ship& ship);
Kilotons cloak_cost(const Settings& settings, const Ship& ship);
void pay_for_cloak(Turn& turn, ShipTurn& each);

// damage.cpp
Warp top_warp(const World& world, const Ship& ship);
void repair_by_mission(Turn& turn, ShipTurn& each);
void repair_at_base(Turn& turn, ShipTurn& each);
void repair_with_supplies(Turn& turn, ShipTurn& each);

// alchemy.cpp
void make_minerals(Turn& turn, ShipTurn& each);
void make_fuel(Turn& turn, ShipTurn& each);

// armoury.cpp
void lay_mines(Turn& turn, ShipTurn& each);
void build_torpedoes(Turn& turn, ShipTurn& each);
void build_fighters(Turn& turn, ShipTurn& each);

// cargo.cpp
bool is_gathering(Mission mission);
void beam_up(Turn& turn, ShipTurn& each);
void receive_transfers(Turn& turn, ShipTurn& each);

// minefields.cpp
bool is_inside(const Space& space, const Minefield& field, Position at);
void drain_by_webs(Turn& turn, ShipTurn& each);

// tow.cpp
bool has_tow_beam(const Settings& settings, const Ship& ship);
void lock_tow(Turn& turn, ShipTurn& each);
void resolve_tows(Turn& turn);

// hyperjump.cpp
inline constexpr Kilotons jump_cost{50};
bool wants_to_jump(const Ship& ship);
bool can_jump(const World& world, const Ship& ship);
bool is_jump(const JumpRules& rules, Offset waypoint);
Offset jump_step(const JumpRules& rules, Offset waypoint);
Doubts doubts_about_jump(const World& world, const Ship& ship, const TurnRecord& record);

// movement.cpp
void move_ships(Turn& turn);
void move_ship(Turn& turn, ShipTurn& each);

// intercept.cpp
bool is_intercepting(const Ship& ship);
void move_interceptors(Turn& turn);

// wells.cpp
void fall_into_well(Turn& turn, ShipTurn& each);

// ramscoop.cpp
void scoop_fuel(Turn& turn, ShipTurn& each);

// upkeep.cpp
Kilotons upkeep_cost(const HostRules& rules, const Ship& ship);
void pay_upkeep(Turn& turn, ShipTurn& each);

// chunnel.cpp
/// The ship that a chunnel ship's friendly code names, or 0.
int chunnel_mate_id(const Ship& ship);
void open_chunnel(Turn& turn, ShipTurn& each);

// closing.cpp
void close_turn(Turn& turn);

} // namespace warpline
