#include "base/text.hpp"
#include "formats/nu/nu_sections.hpp"
#include "turn/features.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

void read_nu_planets(const JsonValue& turn, Game& game) {
    each_map_object(turn.list_at("planets"), game, "a planet", nu_position, [&](const JsonValue& entry) {
        const int debris = entry.number_or("debrisdisk", 0, valid::radius);
        Planet planet{.id = nu_id(entry),
                      .name = nu_text(entry, "name"),
                      .position = nu_position(entry),
                      .owner = entry.number_or("ownerid", 0, valid::id_or_none),
                      .planetoid = debris > 0};
        if (planet.owner == game.player || entry.number_or("infoturn", 0) == game.turn) {
            planet.surface = known_stock(entry.number_or("neutronium", -1), entry.number_or("tritanium", -1),
                                         entry.number_or("duranium", -1), entry.number_or("molybdenum", -1),
                                         entry.number_or("supplies", -1), entry.number_or("clans", 0),
                                         entry.number_or("megacredits", 0));
            planet.friendly_code = nu_text(entry, "friendlycode");
        }
        if (debris > 1) {
            game.sky.debris_disks.push_back({planet.id, planet.name, planet.position, {debris}});
        }
        if (planet.owner == game.player) {
            note_unplayed_keys(entry, {.kind = Feature::Kind::PlanetKey, .area = Circle{planet.position}},
                               game);
        }
        game.planets.push_back(std::move(planet));
    });
    sort_by_id(game.planets);
}

template <typename Read>
void each_nu_object(const JsonValue& turn, std::string_view key, std::string_view what, Game& game,
                    const Read& read) {
    each_map_object(turn.list_at(key), game, what, nu_position, read);
}

Minefield nu_minefield(const JsonValue& entry, const Game& game) {
    const int seen = entry.number_or("infoturn", game.turn, valid::id_or_none);
    const int units = entry.number_or("units", 0, valid::squared_radius);
    const std::string code = nu_text(entry, "friendlycode");
    Minefield field{.id = nu_id(entry),
                    .owner = entry.number_or("ownerid", 0, valid::id_or_none),
                    .centre = nu_position(entry),
                    .radius = {entry["radius"].number(valid::radius)},
                    .web = entry.flag_at("isweb"),
                    .age = std::max(0, game.turn - seen),
                    .units = units > 0 ? std::optional(units) : std::nullopt,
                    .friendly_code = code != "???" ? code : "",
                    .is_hidden = entry.flag_at("ishidden")};
    field.hostile = game.is_hostile(field);
    return field;
}

Storm nu_storm(const JsonValue& entry) {
    return {.id = nu_id(entry),
            .centre = nu_position(entry),
            .radius = {entry["radius"].number(valid::radius)},
            .voltage = entry["voltage"].number(valid::voltage),
            .warp = {entry.number_or("warp", 0, valid::warp)},
            .heading = (entry.number_or("heading", 0) % 360 + 360) % 360,
            .parent = entry.number_or("parentid", 0)};
}

/// (0,0) stands for an end that has not been seen.
void add_nu_wormhole(const JsonValue& entry, Sky& sky) {
    const Position exit{entry.number_or("targetx", 0, valid::coordinate),
                        entry.number_or("targety", 0, valid::coordinate)};
    if (nu_position(entry) != Position{}) {
        sky.wormholes.push_back(
            {nu_id(entry), nu_position(entry), exit != Position{} ? std::optional(exit) : std::nullopt});
    }
}

void read_nu_sky(const JsonValue& turn, Game& game) {
    Sky& sky = game.sky;
    const auto radius = [](const JsonValue& entry, std::string_view key) {
        return LightYears{entry[key].number(valid::radius)};
    };
    each_nu_object(turn, "ionstorms", "a storm", game,
                   [&](const JsonValue& entry) { sky.storms.push_back(nu_storm(entry)); });
    each_nu_object(turn, "wormholes", "a wormhole", game,
                   [&](const JsonValue& entry) { add_nu_wormhole(entry, sky); });
    each_nu_object(turn, "stars", "a star", game, [&](const JsonValue& entry) {
        sky.stars.push_back({nu_id(entry), nu_text(entry, "name"), nu_position(entry),
                             radius(entry, "radius"), entry.number_or("mass", 0, valid::squared_radius),
                             entry.number_or("temp", 0, valid::temperature)});
    });
    each_nu_object(turn, "blackholes", "a black hole", game, [&](const JsonValue& entry) {
        sky.black_holes.push_back({nu_id(entry),
                                   nu_text(entry, "name"),
                                   nu_position(entry),
                                   radius(entry, "coreradius"),
                                   {entry["bandradius"].number({0, limits::radius / BlackHole::bands})}});
    });
    each_nu_object(turn, "nebulas", "a nebula", game, [&](const JsonValue& entry) {
        sky.nebulas.push_back(
            {nu_id(entry), nu_text(entry, "name"), nu_position(entry), radius(entry, "radius")});
    });
}

bool is_list_of_places(const nlohmann::json& value) {
    return value.is_array() && !value.empty() && value[0].contains("x") && !value[0]["x"].is_null();
}

/// Of each list that has things with a place, whether or not it is known.
void note_map_features(const JsonValue& turn, Game& game) {
    constexpr int unknown_reach = 25;
    for (const std::string_view key : turn.keys_where(is_list_of_places)) {
        if (row_for(Feature::Kind::MapObject, key).touches == Touches::None) {
            continue;
        }
        each_nu_object(turn, key, "a thing", game, [&](const JsonValue& entry) {
            const LightYears reach{
                entry.number_or("radius", key == "artifacts" ? 0 : unknown_reach, valid::radius)};
            game.features.push_back({.kind = Feature::Kind::MapObject,
                                     .name = printable(key),
                                     .area = Circle{nu_position(entry), reach}});
        });
    }
}

} // namespace

void read_nu_map(const JsonValue& turn, Game& game) {
    read_nu_planets(turn, game);
    read_nu_starbases(turn, game);
    each_nu_object(turn, "minefields", "a minefield", game, [&](const JsonValue& entry) {
        const Minefield& field = game.minefields.emplace_back(nu_minefield(entry, game));
        note_unplayed_keys(
            entry, {.kind = Feature::Kind::MinefieldKey, .area = Circle{field.centre, field.radius}}, game);
    });
    read_nu_sky(turn, game);
    note_map_features(turn, game);
    tidy_map_objects(game);
}

} // namespace warpline
