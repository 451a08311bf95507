#include "base/text.hpp"
#include "formats/nu/nu_sections.hpp"
#include "turn/features.hpp"

#include <functional>

namespace warpline {
namespace {

void read_nu_planets(const JsonObject& turn, Game& game) {
    each_map_object(
        turn.list("planets"), game, "a planet", std::mem_fn(&JsonObject::position),
        [&](const JsonObject& entry) {
            const int debris = entry.number_or("debrisdisk", 0, valid::radius);
            Planet planet{.id = entry.id(),
                          .name = entry.text("name"),
                          .position = entry.position(),
                          .owner = entry.number_or("ownerid", 0, valid::id_or_none),
                          .planetoid = debris > 0};
            if (planet.owner == game.player || entry.number_or("infoturn", 0) == game.turn) {
                planet.surface =
                    known_stock(entry.number_or("neutronium", -1), entry.number_or("tritanium", -1),
                                entry.number_or("duranium", -1), entry.number_or("molybdenum", -1),
                                entry.number_or("supplies", -1), entry.number_or("clans", 0),
                                entry.number_or("megacredits", 0));
                planet.friendly_code = entry.text("friendlycode");
            }
            if (debris > 1) {
                game.sky.debris_disks.push_back({planet.id, planet.name, planet.position, {debris}});
            }
            game.planets.push_back(std::move(planet));
        });
    sort_by_id(game.planets);
    each_record(turn.list("starbases"), game.warnings, [&](const JsonObject& base) {
        if (Planet* planet = find_id(game.planets, base.number("planetid", valid::id))) {
            planet->base =
                starbase_with_orders(base.number_or("mission", 0), base.number_or("shipmission", 0),
                                     base.number_or("targetshipid", 0));
        }
    });
}

template <typename Read>
void each_nu_object(const JsonObject& turn, std::string_view key, std::string_view what, Game& game,
                    const Read& read) {
    each_map_object(turn.list(key), game, what, std::mem_fn(&JsonObject::position), read);
}

Minefield nu_minefield(const JsonObject& entry, const Game& game) {
    const int seen = entry.number_or("infoturn", game.turn, valid::id_or_none);
    const int units = entry.number_or("units", 0, valid::squared_radius);
    Minefield field{.id = entry.id(),
                    .owner = entry.number_or("ownerid", 0, valid::id_or_none),
                    .centre = entry.position(),
                    .radius = {entry.number("radius", valid::radius)},
                    .web = entry.flag("isweb"),
                    .age = std::max(0, game.turn - seen),
                    .units = units > 0 ? std::optional(units) : std::nullopt};
    field.hostile = game.is_hostile(field);
    return field;
}

Storm nu_storm(const JsonObject& entry) {
    return {.id = entry.id(),
            .centre = entry.position(),
            .radius = {entry.number("radius", valid::radius)},
            .voltage = entry.number("voltage", valid::voltage),
            .warp = {entry.number_or("warp", 0, valid::warp)},
            .heading = (entry.number_or("heading", 0) % 360 + 360) % 360,
            .parent = entry.number_or("parentid", 0)};
}

/// (0,0) stands for an end that has not been seen.
void add_nu_wormhole(const JsonObject& entry, Sky& sky) {
    const Position exit{entry.number_or("targetx", 0, valid::coordinate),
                        entry.number_or("targety", 0, valid::coordinate)};
    if (entry.position() != Position{}) {
        sky.wormholes.push_back(
            {entry.id(), entry.position(), exit != Position{} ? std::optional(exit) : std::nullopt});
    }
}

void read_nu_sky(const JsonObject& turn, Game& game) {
    Sky& sky = game.sky;
    const auto radius = [](const JsonObject& entry, std::string_view key) {
        return LightYears{entry.number(key, valid::radius)};
    };
    each_nu_object(turn, "ionstorms", "a storm", game,
                   [&](const JsonObject& entry) { sky.storms.push_back(nu_storm(entry)); });
    each_nu_object(turn, "wormholes", "a wormhole", game,
                   [&](const JsonObject& entry) { add_nu_wormhole(entry, sky); });
    each_nu_object(turn, "stars", "a star", game, [&](const JsonObject& entry) {
        sky.stars.push_back({entry.id(), entry.text("name"), entry.position(), radius(entry, "radius"),
                             entry.number_or("mass", 0, valid::squared_radius),
                             entry.number_or("temp", 0, valid::temperature)});
    });
    each_nu_object(turn, "blackholes", "a black hole", game, [&](const JsonObject& entry) {
        sky.black_holes.push_back({entry.id(),
                                   entry.text("name"),
                                   entry.position(),
                                   radius(entry, "coreradius"),
                                   {entry.number("bandradius", {0, limits::radius / BlackHole::bands})}});
    });
    each_nu_object(turn, "nebulas", "a nebula", game, [&](const JsonObject& entry) {
        sky.nebulas.push_back({entry.id(), entry.text("name"), entry.position(), radius(entry, "radius")});
    });
}

/// Of each list that has things with a place, whether or not it is known.
void note_map_features(const JsonObject& turn, Game& game) {
    constexpr int unknown_reach = 25;
    for (const std::string_view key : turn.lists_of_places()) {
        if (row_for(Feature::Kind::MapObject, key).touches == Touches::None) {
            continue;
        }
        each_nu_object(turn, key, "a thing", game, [&](const JsonObject& entry) {
            const LightYears reach{
                entry.number_or("radius", key == "artifacts" ? 0 : unknown_reach, valid::radius)};
            game.features.push_back({.kind = Feature::Kind::MapObject,
                                     .name = printable(key),
                                     .area = Circle{entry.position(), reach}});
        });
    }
}

} // namespace

void read_nu_map(const JsonObject& turn, Game& game) {
    read_nu_planets(turn, game);
    each_nu_object(turn, "minefields", "a minefield", game,
                   [&](const JsonObject& entry) { game.minefields.push_back(nu_minefield(entry, game)); });
    read_nu_sky(turn, game);
    note_map_features(turn, game);
    tidy_map_objects(game);
}

} // namespace warpline
