// The stand-in's server: the demo as a Planets.nu turn, and the turn that follows another. Its host is
// Warpline's own, under which planets make nothing and other players stand still.

#include "base/error.hpp"
#include "data/demo_sector.hpp"
#include "formats/nu/nu_assignments.hpp"
#include "formats/nu/nu_game.hpp"
#include "formats/nu/nu_parsing.hpp"
#include "module.hpp"
#include "support/nu_turn.hpp"
#include "support/played_game.hpp"

namespace warpline::testing {
namespace {

using nlohmann::json;

int mission_number(const Ship& ship, const Game& game) {
    if (ship.orders.mission_in_game) {
        return ship.orders.mission_in_game->number.value_or(0);
    }
    const MissionType* type = find_mission(mission_of(ship.orders).name, ship, game);
    return type != nullptr ? game.missions.number_of(*type).value_or(0) : 0;
}

/// All that a turn can change.
void write_ship(json& entry, const Ship& ship, const Game& game) {
    const Orders& orders = ship.orders;
    const Position target = ship.position + bare_space(game).way(ship.position, orders.waypoint);
    entry.update({{"x", ship.position.x},
                  {"y", ship.position.y},
                  {"targetx", target.x},
                  {"targety", target.y},
                  {"waypoints", json::array()},
                  {"warp", orders.warp.value},
                  {"mission", mission_number(ship, game)},
                  {"mission1target", orders.target},
                  {"friendlycode", orders.friendly_code},
                  {"damage", ship.damage},
                  {"megacredits", ship.money.value},
                  {"transfertargettype", 0},
                  {"transfertargetid", 0}});
    entry.erase("mass");
    for (const Position later : orders.later_waypoints) {
        entry["waypoints"].push_back({{"x", later.x}, {"y", later.y}});
    }
    add_nu_cargo(entry, "", ship.fuel.value, ship.cargo);
    add_nu_cargo(entry, "transfer", 0, {});
}

void write_planet(json& entry, const Planet& planet, const Game& game) {
    entry["ownerid"] = planet.owner;
    if (game.is_own(&planet)) {
        entry["infoturn"] = game.turn;
        for (const Commodity commodity : commodities) {
            entry[nu_key(commodity)] = goods_in(planet.surface.value())[commodity].value;
        }
    }
}

void add_demo_ships(json& turn, const Game& game) {
    for (const Ship& ship : game.ships) {
        json entry{{"id", ship.id},
                   {"ownerid", game.player},
                   {"name", ship.name},
                   {"hullid", ship.design.hull_id},
                   {"engineid", ship.design.engine_id},
                   {"beamid", ship.design.beam_type},
                   {"beams", ship.design.beams},
                   {"mission2target", 0},
                   {"transfermegacredits", 0}};
        write_ship(entry, ship, game);
        turn["ships"].push_back(entry);
    }
    for (const Contact& ship : game.contacts) {
        turn["ships"].push_back(nu_entry(ship.id, ship.position,
                                         {{"ownerid", ship.owner},
                                          {"name", ship.name},
                                          {"hullid", ship.hull_id.value_or(0)},
                                          {"mass", ship.mass.value},
                                          {"warp", ship.warp.value_or(Warp{}).value},
                                          {"heading", ship.heading.value_or(-1)}}));
    }
}

void add_demo_map(json& turn, const Game& game) {
    for (const Planet& planet : game.planets) {
        json entry = nu_entry(planet.id, planet.position, {{"name", planet.name}});
        write_planet(entry, planet, game);
        turn["planets"].push_back(entry);
        if (planet.base) {
            turn["starbases"].push_back({{"id", planet.id}, {"planetid", planet.id}});
        }
    }
    for (const Minefield& field : game.minefields) {
        turn["minefields"].push_back(
            nu_entry(field.id, field.centre, {{"ownerid", field.owner}, {"radius", field.radius.value}}));
    }
    for (const Storm& storm : game.sky.storms) {
        turn["ionstorms"].push_back(nu_entry(storm.id, storm.centre,
                                             {{"radius", storm.radius.value},
                                              {"voltage", storm.voltage},
                                              {"warp", storm.warp.value},
                                              {"heading", storm.heading}}));
    }
}

json demo_turn() {
    Game game = demo_sector();
    game.missions.are_of_nu = true;
    json turn{{"settings", {{"name", game.name}, {"turn", game.turn}}},
              {"game", {{"id", 1}, {"turn", game.turn}}},
              {"player", {{"id", game.player}, {"raceid", game.player}}},
              {"relations", json::array()}};
    for (const auto& [id, name] : game.player_names) {
        turn["players"].push_back({{"id", id}, {"raceid", id}});
        turn["races"].push_back({{"id", id}, {"shortname", name}});
    }
    add_demo_ships(turn, game);
    add_demo_map(turn, game);
    add_nu_ship_list(turn, game.ship_list);
    return turn;
}

json bare_turn(const char* text) {
    const File file{"the turn", text};
    read_nu_game(file); // refuses what is no turn
    const json reply = parse_nu_json(file);
    return reply.value("rst", reply);
}

json turn_after(const char* text) {
    PlayedGame played(read_nu_game({"the turn", text}));
    played.run_host();
    const Game& game = played.game;
    json turn = json::parse(text);
    turn["settings"]["turn"] = turn["game"]["turn"] = game.turn;
    for (json& entry : turn["ships"]) {
        if (const Ship* ship = find_id(game.ships, entry["id"].get<int>())) {
            write_ship(entry, *ship, game);
        }
    }
    for (json& entry : turn["planets"]) {
        write_planet(entry, *find_id(game.planets, entry["id"].get<int>()), game);
    }
    for (json& entry : turn["ionstorms"]) {
        if (const Storm* storm = find_id(game.sky.storms, entry["id"].get<int>())) {
            entry.update({{"x", storm->centre.x}, {"y", storm->centre.y}});
        }
    }
    return turn;
}

} // namespace
} // namespace warpline::testing

/// The question is "demo", "read" or "next".
void answer(const char* turn, const char* /*plan*/, const char* question) {
    using namespace warpline::testing;
    std::string text;
    try {
        const std::string_view asked = question;
        text = (asked == "demo" ? demo_turn() : asked == "read" ? bare_turn(turn) : turn_after(turn)).dump();
    } catch (const warpline::InputError& error) {
        text = nlohmann::json{{"error", error.what()}}.dump();
    }
    tell(text.data(), text.size());
}
