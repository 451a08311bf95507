#include "files/nu/nu_sections.hpp"

#include <set>

namespace warpline {
namespace {

void read_nu_planets(const JsonObject& turn, Game& game) {
    game.planets = read_list(turn.list("planets"), game.warnings, [&](const JsonObject& entry) {
        const int debris = entry.number_or("debrisdisk", 0, valid::radius);
        Planet planet{.id = entry.id(),
                      .name = entry.text("name"),
                      .position = entry.position(),
                      .owner = entry.number_or("ownerid", 0, valid::id_or_none),
                      .planetoid = debris > 0};
        if (planet.owner == game.player || entry.number_or("infoturn", 0) == game.turn) {
            planet.surface = known_stock(entry.number_or("neutronium", -1), entry.number_or("tritanium", -1),
                                         entry.number_or("duranium", -1), entry.number_or("molybdenum", -1),
                                         entry.number_or("supplies", -1));
        }
        if (debris > 1) {
            game.hazards.push_back({Hazard::Kind::DebrisDisk, planet.id, planet.position, {debris}});
        }
        return planet;
    });
    each_record(turn.list("starbases"), game.warnings, [&](const JsonObject& base) {
        if (Planet* planet = find_id(game.planets, base.number("planetid", valid::id))) {
            planet->base =
                starbase_with_orders(base.number_or("mission", 0), base.number_or("shipmission", 0),
                                     base.number_or("targetshipid", 0));
        }
    });
}

std::set<int> players_giving_safe_passage(const JsonObject& turn, Game& game) {
    constexpr int safe_passage = 2;
    std::set<int> players = {game.player};
    each_record(turn.list("relations"), game.warnings, [&](const JsonObject& relation) {
        if (relation.number_or("playerid", game.player) == game.player &&
            relation.number_or("relationfrom", 0) >= safe_passage) {
            players.insert(relation.number("playertoid", valid::id));
        }
    });
    return players;
}

void read_nu_minefields(const JsonObject& turn, Game& game) {
    const std::set<int> friends = players_giving_safe_passage(turn, game);
    game.minefields = read_list(turn.list("minefields"), game.warnings, [&](const JsonObject& entry) {
        const int owner = entry.number_or("ownerid", 0, valid::id_or_none);
        const int seen = entry.number_or("infoturn", game.turn, valid::id_or_none);
        const int units = entry.number_or("units", 0, {0, limits::radius * limits::radius});
        return Minefield{.id = entry.id(),
                         .owner = owner,
                         .centre = entry.position(),
                         .radius = {entry.number("radius", valid::radius)},
                         .web = entry.flag("isweb"),
                         .hostile = !friends.contains(owner),
                         .age = std::max(0, game.turn - seen),
                         .units = units > 0 ? std::optional(units) : std::nullopt};
    });
}

void read_nu_hazards(const JsonObject& turn, std::string_view key, Hazard::Kind kind, Game& game) {
    each_record(turn.list(key), game.warnings, [&](const JsonObject& entry) {
        Hazard hazard{kind, entry.id(), entry.position(), {entry.number_or("radius", 0, valid::radius)}};
        if (kind == Hazard::Kind::IonStorm) {
            hazard.voltage = entry.number("voltage", valid::voltage);
            hazard.warp = {std::clamp(entry.number_or("warp", 0), 0, limits::warp)};
            hazard.heading = (entry.number_or("heading", 0) % 360 + 360) % 360;
        }
        game.hazards.push_back(hazard);
    });
}

} // namespace

void read_nu_map(const JsonObject& turn, Game& game) {
    read_nu_planets(turn, game);
    read_nu_minefields(turn, game);
    read_nu_hazards(turn, "ionstorms", Hazard::Kind::IonStorm, game);
    read_nu_hazards(turn, "wormholes", Hazard::Kind::Wormhole, game);
    read_nu_hazards(turn, "stars", Hazard::Kind::Star, game);
    read_nu_hazards(turn, "nebulas", Hazard::Kind::Nebula, game);
    tidy_map_objects(game);
}

} // namespace warpline
