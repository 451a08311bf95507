#pragma once

#include "turn/passage.hpp"

// The mechanisms of a turn, by the file that holds them.
namespace warpline {

/// host_rules.cpp puts these in each host's order.
namespace phases {
extern const Phase alchemy;                                 // alchemy.cpp
extern const Phase anti_cloak;                              // anti_cloak.cpp
extern const Phase beam_up, transfers;                      // cargo.cpp
extern const Phase chunnel;                                 // chunnel.cpp
extern const Phase cloak;                                   // cloak.cpp
extern const Phase self_repair, base_repair, supply_repair; // damage.cpp
extern const Phase fighter_loading, fighters;               // fighters.cpp
extern const Phase mine_laying, mine_scooping;              // own_minefields.cpp
extern const Phase ramscoop;                                // ramscoop.cpp
extern const Phase refinery;                                // refinery.cpp
extern const Phase torpedoes;                               // torpedoes.cpp
extern const Phase tow_lock, tow_contest;                   // tow.cpp
extern const Phase upkeep;                                  // upkeep.cpp
extern const Phase web_drain;                               // webs.cpp
extern const Phase warp_well;                               // wells.cpp
} // namespace phases

/// For a phase that changes the load by the ship's own state alone.
inline constexpr Footprint changes_own_load{.changes = {Effect::Load}};

/// For a phase that at most notes a doubt or a failure.
inline constexpr Footprint changes_nothing{};

constexpr const Footprint* only_if(bool applies, const Footprint& footprint) {
    return applies ? &footprint : nullptr;
}

// codes.cpp
/// The ship's friendly code, spelled as the manuals do if the host ignores the letter case.
std::string special_code(const HostRules& rules, const Ship& ship);

// alchemy.cpp
/// The mineral that a code such as "alt" or "nad" names, or null.
Kilotons Cargo::*named_mineral(std::string_view code, std::string_view prefix);

// anti_cloak.cpp
bool is_exposed_to(const Ship& ship, Abilities of_anti_cloak_ship);

// fighters.cpp
bool loads_for_fighters(const World& world, const Ship& ship);

// own_minefields.cpp
bool is_ordered_to_scoop(const HostRules& rules, const Ship& ship);
bool works_minefields(const World& world, const Ship& ship);

// cloak.cpp
bool wants_to_cloak(const Ship& ship);
Kilotons cloak_cost(const Settings& settings, const Ship& ship);

// damage.cpp
Warp top_warp(const World& world, const Ship& ship);
/// For a phase that may have used up supplies which a repair could have claimed.
void doubt_supplies_spent(const Turn& turn, ShipTurn& each, Kilotons supplies_before);

// cargo.cpp
bool is_gathering(Mission mission);

// torpedoes.cpp
bool is_ordered_to_build_torpedoes(const HostRules& rules, const Ship& ship);

// fuel_transfer.cpp
void move_fuel_as_ordered(Turn& turn, ShipTurn& each);

// tow.cpp
bool has_tow_beam(const Settings& settings, const Ship& ship);

// hyperjump.cpp
inline constexpr Kilotons jump_cost{50};
bool wants_to_jump(const World& world, const Ship& ship);
bool can_jump(const World& world, const Ship& ship);
bool is_jump(const JumpRules& rules, Offset waypoint);
Offset jump_step(const JumpRules& rules, Offset waypoint);
/// Notes the doubts about a jump that was ordered, or why it failed.
void review_jump(const World& world, ShipTurn& each, const Passage& passage);

// movement.cpp
void move_ships(Turn& turn);
void move_ship(Turn& turn, ShipTurn& each);

// intercept.cpp
/// A jump cancels an intercept.
bool moves_as_interceptor(const World& world, const Ship& ship);
void move_interceptors(Turn& turn);

// wells.cpp
/// Where the warp wells put a ship that stops at `at` after this passage.
Position pulled_to(const World& world, Position at, const Passage& passage);

// chunnel.cpp
/// The ship that a chunnel ship's friendly code names, or 0.
int chunnel_mate_id(const Ship& ship);

// closing.cpp
void close_turn(Turn& turn);

} // namespace warpline
