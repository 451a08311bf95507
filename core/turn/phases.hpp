#pragma once

#include "turn/passage.hpp"

// The mechanisms of a turn, by the file that holds them.
namespace warpline {

/// host_rules.cpp puts these in each host's order.
namespace phases {
extern const Phase alchemy;                                   // alchemy.cpp
extern const Phase anti_cloak, late_anti_cloak;               // anti_cloak.cpp
extern const Phase beam_codes;                                // beam_codes.cpp
extern const Phase beam_up;                                   // beam_up.cpp
extern const Phase black_hole_economy;                        // black_holes.cpp
extern const Phase chunnel;                                   // chunnel.cpp
extern const Phase cloning;                                   // cloning.cpp
extern const Phase cloak, chameleon;                          // cloak.cpp
extern const Phase collision;                                 // collision.cpp
extern const Phase colonizing;                                // colonizing.cpp
extern const Phase command_ship;                              // command_ship.cpp
extern const Phase self_repair, base_repair, supply_repair;   // damage.cpp
extern const Phase dropping;                                  // dropping.cpp
extern const Phase fighter_loading, fighters;                 // fighters.cpp
extern const Phase fuel_economy, own_field_economy;           // fuel_economy.cpp
extern const Phase gift;                                      // gifts.cpp
extern const Phase glory_device;                              // glory_device.cpp
extern const Phase nebula_cloak, nebula;                      // nebulas.cpp
extern const Phase mine_laying, mine_scooping;                // own_minefields.cpp
extern const Phase ramscoop;                                  // ramscoop.cpp
extern const Phase recharging;                                // recharging.cpp
extern const Phase recycling;                                 // recycling.cpp
extern const Phase refinery;                                  // refinery.cpp
extern const Phase refit;                                     // refit.cpp
extern const Phase robbing;                                   // robbing.cpp
extern const Phase robots;                                    // robots.cpp
extern const Phase ship_repair;                               // ship_repair.cpp
extern const Phase base_refuelling, base_unloading;           // starbases.cpp
extern const Phase radiation, neutron_halo;                   // stars.cpp
extern const Phase storms;                                    // storms.cpp
extern const Phase sweeping;                                  // sweeping.cpp
extern const Phase torpedo_loading;                           // torpedo_loading.cpp
extern const Phase torpedoes, planet_torpedoes;               // torpedoes.cpp
extern const Phase tow_lock, tow_contest;                     // tow.cpp
extern const Phase transfers, handing_over, fighter_transfer; // transfers.cpp
extern const Phase upkeep;                                    // upkeep.cpp
extern const Phase web_drain;                                 // webs.cpp
extern const Phase warp_well;                                 // wells.cpp
extern const Phase phost_wormhole, nu_wormhole;               // wormholes.cpp
} // namespace phases

/// For a phase that changes the load by the ship's own state alone.
inline constexpr Footprint changes_own_load{.changes = {Effect::Load}};

/// For a phase that at most notes a doubt or a failure.
inline constexpr Footprint changes_nothing{};

constexpr const Footprint* only_if(bool applies, const Footprint& footprint) {
    return applies ? &footprint : nullptr;
}

// codes.cpp
/// The ship's friendly code, spelled as the manuals do if the host ignores the letter case. Empty if
/// the player's key does not allow it.
std::string special_code(const HostRules& rules, const Ship& ship);

/// Whether that is `code`. Most ships have another, which this tells without a copy.
inline bool has_code(const HostRules& rules, const Ship& ship, std::string_view code) {
    const std::string& own = ship.orders.friendly_code;
    return own.size() == code.size() &&
           (rules.codes_ignore_case || rules.has_shareware_key ? special_code(rules, ship) == code
                                                               : own == code);
}

/// Whether the planet and its base serve the ship: they are the player's or an ally's, or have the ship's
/// code.
bool is_a_friends(const World& world, const Planet& planet, const Ship& ship);

/// The player that a code such as "mi4" or "gsa" names, or 0.
int named_player(std::string_view code, std::string_view prefix);

// alchemy.cpp
/// The mineral that a code such as "alt" or "nad" names, or null.
Kilotons Cargo::*named_mineral(std::string_view code, std::string_view prefix);

// anti_cloak.cpp
inline constexpr LightYears anti_cloak_range{10};
bool is_exposed_to(const Ship& ship, Abilities of_anti_cloak_ship);

// fighters.cpp
bool loads_for_fighters(const World& world, const Ship& ship);

// own_minefields.cpp
int units_per_torpedo(const World& world, const Ship& ship, bool web);
bool is_ordered_to_scoop(const HostRules& rules, const Ship& ship);
bool works_minefields(const World& world, const Ship& ship);

// cloak.cpp
bool wants_to_cloak(const Ship& ship);
Kilotons cloak_cost(const Game& game, const Ship& ship);
bool is_too_damaged_to_cloak(const Settings& settings, const Ship& ship, int damage);
/// Whether the ship is hidden by a cloak that storms and nebulas drop.
bool has_plain_cloak(const Ship& ship);
/// For a cloak that has been paid for. It has hidden the ship from mines if the move is over.
void drop_cloak(ShipTurn& each, Failure::Cause cause, int other_ship = 0);

// damage.cpp
Warp top_warp(const World& world, const Ship& ship);
/// Whether the mission holds the ship at warp 0.
bool holds_still(Mission mission);
/// The percentage at which the ship is lost.
int fatal_damage(const Game& game, const Design& design);
/// For a phase that is about to use up supplies, which a repair might have claimed first.
void offer_supplies_to_repair(Turn& turn, ShipTurn& each);

// beam_up.cpp
bool is_gathering(Mission mission);

// transfers.cpp
/// The own ship that the mission gives something to, or 0.
int receiver_id(const Orders& orders);

/// Whatever room the ship has.
void take_aboard(Ship& ship, Kilotons fuel, const Cargo& cargo);

// robbing.cpp
bool is_ordered_to_rob(const Ship& ship);

// glory_device.cpp
bool is_ordered_to_explode(const World& world, const Ship& ship);
void watch_glory_devices(Turn& turn, ShipTurn& each);

// mine_hits.cpp
/// The percentage that one hit does to this hull.
int mine_damage(const World& world, Kilotons hull_mass, bool web);
/// Changes the move and the ship as a hit at the edge of the first hostile field would.
void hit_a_mine(const Turn& turn, ShipTurn& each, Passage& passage);
void watch_mines(Turn& turn, ShipTurn& each);

// colonizing.cpp
/// Whether the ship's mission may break it up at this place.
bool colonizes_at(const World& world, const Ship& ship, Position at);

// dos_form.cpp
/// What PHost makes of the ship's standing orders after a turn file in DOS form.
void shorten_orders(Turn& turn, ShipTurn& each);

// foreign_chunnel.cpp
bool may_be_chunnelled_by_another(const World& world, const ShipTurn& each);

// storms.cpp
/// Of the storms that will find the ship where it has ended this turn.
void watch_storms(Turn& turn, ShipTurn& each);

// black_holes.cpp
void watch_black_holes(Turn& turn, ShipTurn& each);

// collision.cpp
void watch_debris(Turn& turn, ShipTurn& each);

// fuel_economy.cpp
/// Lets the ship pay this percentage of the usual burn.
void give_discount(Turn& turn, ShipTurn& each, int percent);

// stars.cpp
void watch_neutron_stars(Turn& turn, ShipTurn& each);

// nebulas.cpp
bool is_in_nebula(const World& world, Position at);

// foreign_ships.cpp
/// Whether a hostile ship alongside could tow or rob this one, so that it would not do as ordered.
bool may_be_seized(const World& world, const Ship& ship);

// torpedoes.cpp
bool is_ordered_to_build_torpedoes(const HostRules& rules, const Ship& ship);

// handovers.cpp
void load_as_ordered(Turn& turn, ShipTurn& each);

// tow.cpp
bool has_tow_beam(const Settings& settings, const Ship& ship);
/// By the four conditions, from a tower with this reach.
bool breaks_free(const World& world, const Ship& target, LightYears towers_reach);

// hyperjump.cpp
bool wants_to_jump(const World& world, const Ship& ship);
bool can_jump(const World& world, const Ship& ship);
bool is_jump(const JumpRules& rules, Offset waypoint);
Offset jump_step(const JumpRules& rules, Offset waypoint);
/// Notes the doubts about a jump that was ordered, or why it failed.
void review_jump(Turn& turn, ShipTurn& each, Passage& passage);

// unclaimed.cpp
/// Adds a doubt for each thing without a rule that could have touched the ship in the turn just played.
void doubt_unclaimed(const Turn& turn, ShipTurn& each);

// movement.cpp
/// Whether a change of the ship's mass could have changed the move just played.
bool mass_matters(const Turn& turn, const ShipTurn& each);
/// Keeps the ship from moving by itself. That is a failure only for one that is ordered to.
void hold(ShipTurn& each, Failure::Cause cause, int figure = 0);

void move_ships(Turn& turn);
void move_ship(Turn& turn, ShipTurn& each);

// intercept.cpp
/// A jump cancels an intercept.
bool moves_as_interceptor(const World& world, const Ship& ship);
void move_interceptors(Turn& turn);
bool shows_a_course(const Contact& contact);
/// A ship that shows a heading and a warp is taken to fly on for one turn, and any other to stay.
Position next_place_of(const World& world, const Contact& contact);

// wells.cpp
/// Where the warp wells put a ship that stops at `at` after this passage.
Position pulled_to(const World& world, Position at, const Passage& passage);

// chunnel.cpp
/// The ship that a chunnel ship's friendly code names, or 0.
int chunnel_mate_id(const Ship& ship);

// closing.cpp
/// For a ship that is no longer the player's to command.
void end_orders(Ship& ship);

void close_turn(Turn& turn);

} // namespace warpline
