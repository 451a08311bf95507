#pragma once

#include "support/sample_game.hpp"

#include <nlohmann/json.hpp>

// A Planets.nu turn. Change what a test needs, and write nu_turn(game).dump() to a file.
namespace warpline::testing {

inline void add_nu_cargo(nlohmann::json& ship, const std::string& prefix, int fuel, const Cargo& cargo) {
    ship[prefix + "neutronium"] = fuel;
    ship[prefix + "tritanium"] = cargo.tritanium.value;
    ship[prefix + "duranium"] = cargo.duranium.value;
    ship[prefix + "molybdenum"] = cargo.molybdenum.value;
    ship[prefix + "supplies"] = cargo.supplies.value;
    ship[prefix + "clans"] = cargo.clans.value;
    ship[prefix + "ammo"] = cargo.ammunition.value;
}

inline nlohmann::json nu_entry(int id, Position at, nlohmann::json members) {
    members.update({{"id", id}, {"x", at.x}, {"y", at.y}});
    return members;
}

inline nlohmann::json nu_own_ship(const SampleShip& s, int player) {
    const Position waypoint = s.position + s.waypoint;
    nlohmann::json ship = nu_entry(s.id, s.position,
                                   {{"ownerid", player},
                                    {"name", s.name},
                                    {"friendlycode", s.friendly_code},
                                    {"warp", s.warp},
                                    {"targetx", waypoint.x},
                                    {"targety", waypoint.y},
                                    {"hullid", s.hull},
                                    {"engineid", s.engine},
                                    {"beamid", s.beam},
                                    {"beams", s.beams},
                                    {"torpedoid", s.launcher},
                                    {"torps", s.launchers},
                                    {"bays", s.bays},
                                    {"damage", s.damage},
                                    {"megacredits", s.money},
                                    {"mass", reported_mass(s)},
                                    {"mission", std::max(0, s.mission - 1)},
                                    {"mission1target", s.target}});
    for (const Position later : s.later_waypoints) {
        ship["waypoints"].push_back({{"x", later.x}, {"y", later.y}});
    }
    add_nu_cargo(ship, "", s.fuel, s.cargo);
    if (s.transfer.to_ship != 0) {
        add_nu_cargo(ship, "transfer", s.transfer.fuel.value, s.transfer.cargo);
        ship.update({{"transfertargettype", 2}, {"transfertargetid", s.transfer.to_ship}});
    } else if (s.unloads_at != 0) {
        ship.update({{"transfertargettype", 1}, {"transfertargetid", s.unloads_at}});
    }
    return ship;
}

inline void add_nu_ship_list(nlohmann::json& turn, const ShipList& list) {
    for (const Hull& h : list.hulls) {
        turn["hulls"].push_back({{"id", h.id},
                                 {"name", h.name},
                                 {"mass", h.mass.value},
                                 {"fueltank", h.tank.value},
                                 {"cargo", h.hold.value},
                                 {"engines", h.engines},
                                 {"techlevel", h.tech},
                                 {"beams", 0},
                                 {"fighterbays", h.is_unarmed ? 0 : 1},
                                 {"cancloak", h.abilities.has(Ability::Cloak)}});
    }
    for (const Engine& engine : list.engines) {
        nlohmann::json entry = {{"id", engine.id}, {"name", engine.name}, {"techlevel", engine.tech}};
        for (int warp = 1; warp <= 9; ++warp) {
            entry["warp" + std::to_string(warp)] = engine.factors.at({warp});
        }
        turn["engines"].push_back(entry);
    }
    for (const Weapon& beam : list.beams) {
        turn["beams"].push_back({{"id", beam.id}, {"name", beam.name}, {"mass", beam.mass.value}});
    }
    for (const Weapon& tube : list.launchers) {
        turn["torpedos"].push_back({{"id", tube.id},
                                    {"name", tube.name},
                                    {"mass", tube.mass.value},
                                    {"torpedocost", tube.torpedo_cost}});
    }
}

inline void add_nu_map(nlohmann::json& turn, const SampleGame& game) {
    for (const SamplePlanet& p : game.planets) {
        const bool seen = p.owner == game.player;
        turn["planets"].push_back(nu_entry(p.id, p.position,
                                           {{"name", p.name},
                                            {"ownerid", p.owner},
                                            {"infoturn", seen ? game.turn : 0},
                                            {"neutronium", seen ? p.fuel : -1},
                                            {"supplies", p.supplies},
                                            {"tritanium", 0},
                                            {"duranium", 0},
                                            {"molybdenum", 0}}));
        if (p.base_mission) {
            turn["starbases"].push_back({{"id", 900}, {"planetid", p.id}, {"mission", *p.base_mission}});
        }
    }
    for (const SampleMinefield& m : game.minefields) {
        turn["minefields"].push_back(nu_entry(
            m.id, m.centre,
            {{"ownerid", m.owner}, {"radius", m.radius}, {"isweb", m.web}, {"infoturn", game.turn}}));
    }
    for (const SampleStorm& s : game.storms) {
        turn["ionstorms"].push_back(nu_entry(
            s.id, s.centre,
            {{"radius", s.radius}, {"voltage", s.voltage}, {"warp", s.warp}, {"heading", s.heading}}));
    }
}

/// The player's race is the player's number.
inline nlohmann::json nu_turn(const SampleGame& game, const ShipList& list = standard_ship_list()) {
    nlohmann::json turn = {{"settings", {{"name", "Sample"}, {"turn", game.turn}}},
                           {"player", {{"id", game.player}, {"raceid", game.player}}},
                           {"ships", nlohmann::json::array()},
                           {"planets", nlohmann::json::array()}};
    for (const SampleShip& ship : game.ships) {
        turn["ships"].push_back(nu_own_ship(ship, game.player));
    }
    for (const SampleContact& c : game.contacts) {
        turn["ships"].push_back(nu_entry(c.id, c.position,
                                         {{"ownerid", c.owner},
                                          {"name", c.name},
                                          {"hullid", c.hull},
                                          {"mass", c.mass},
                                          {"warp", c.warp},
                                          {"heading", c.heading},
                                          {"damage", -1}}));
    }
    add_nu_map(turn, game);
    add_nu_ship_list(turn, list);
    return turn;
}

} // namespace warpline::testing
