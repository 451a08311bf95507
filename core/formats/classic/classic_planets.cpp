#include "base/text.hpp"
#include "formats/classic/classic_sections.hpp"
#include "turn/space.hpp"

#include <set>

namespace warpline {
namespace {

std::vector<Planet> planets_on_map(const ByteReader& map, const UtilFile& util) {
    constexpr Range on_map{1, 9000};
    std::set<int> absent;
    for (const ByteReader& record : util.records(UtilType::AbsentPlanets)) {
        for (int offset = 0; offset + 2 <= record.size(); offset += 2) {
            absent.insert(record.i16(offset));
        }
    }
    std::vector<Planet> planets;
    int id = 0;
    for (const ByteReader& record : map.records(0, classic_planets, 6, "a planet")) {
        const Position at = record.position(0);
        if (!absent.contains(++id) && on_map.holds(at.x) && on_map.holds(at.y)) {
            planets.push_back(unnamed_planet(id, at));
        }
    }
    return planets;
}

/// A ship unloads only where the planet is.
std::vector<Planet> planets_unloaded_at(const Records& ships) {
    std::vector<Planet> planets;
    for (const ByteReader& ship : ships) {
        if (const int id = ship.i16(87); id >= 1 && id <= classic_planets) {
            planets.push_back(unnamed_planet(id, ship.position(13)));
        }
    }
    sort_by_id(planets);
    return planets;
}

void name_planets(const ByteReader& names, const Charset& charset, std::vector<Planet>& planets) {
    for (Planet& planet : planets) {
        if (std::string name = charset.decode(names.text(20 * (planet.id - 1), 20)); !name.empty()) {
            planet.name = std::move(name);
        }
    }
}

Starbase base_in_record(const ByteReader& record) {
    const auto shelf = [&](int offset, int types) {
        std::map<int, int> counts;
        for (int type = 1; type <= types; ++type) {
            if (const int count = record.i16(offset + 2 * (type - 1)); count > 0) {
                counts[type] = count;
            }
        }
        return counts;
    };
    Starbase base = starbase_with_orders(record.i16(140), record.i16(138), record.i16(136));
    base.store = {shelf(16, 9), shelf(74, 10), shelf(94, 10), shelf(114, 10)};
    base.tech = {.hulls = record.i16(10),
                 .engines = record.i16(8),
                 .beams = record.i16(12),
                 .torpedoes = record.i16(14)};
    return base;
}

void add_planet_reports(const Units& units, Game& game) {
    each_record(units.planets, game.warnings, [&](const ByteReader& record) {
        if (Planet* planet = find_id(game.planets, record.i16(2, {1, classic_planets}, "id"))) {
            planet->owner = record.i16(0, {0, 12}, "owner");
            planet->surface = known_stock(record.i32(13), record.i32(17), record.i32(21), record.i32(25),
                                          record.i32(33), record.i32(29), record.i32(37));
            planet->friendly_code = printable(record.raw(4, 3));
            if (planet->owner == game.player) {
                planet->density_digest =
                    static_cast<int>((record.u32(57) * 131 + record.u32(61)) % 1'000'000'000);
            }
        }
    });
    each_record(units.bases, game.warnings, [&](const ByteReader& record) {
        if (Planet* planet = find_id(game.planets, record.i16(0, {1, classic_planets}, "id"))) {
            planet->base = base_in_record(record);
            note_if_unplayed(game, {.kind = Feature::Kind::BaseMission,
                                    .name = std::to_string(record.i16(140)),
                                    .area = Circle{planet->position}});
        }
    });
}

} // namespace

/// Ships wait at planets, and a player who has a base has some there. A few may wait in space on purpose.
void check_map_by_the_ships(Game& game) {
    constexpr std::size_t fewest_telling_places = 3;
    constexpr WellShape leftover_waypoint{{3}, false};
    std::set<Position> planets;
    bool has_a_base = false;
    for (const Planet& planet : game.planets) {
        planets.insert(planet.position);
        has_a_base = has_a_base || planet.base;
    }
    std::set<Position> idle_places;
    for (const Ship& ship : game.ships) {
        if (planets.contains(ship.position)) {
            return;
        }
        if (ship.orders.warp.value == 0 || leftover_waypoint.contains(ship.orders.waypoint - ship.position)) {
            idle_places.insert(ship.position);
        }
    }
    if (has_a_base && idle_places.size() >= fewest_telling_places) {
        game.wrong_map = true;
        game.warnings.emplace_back(
            "the map seems to be the wrong one, since none of the player's ships is at a planet: put "
            "the game's xyplan.dat in its folder, or name the folder that has it");
    }
}

void read_classic_planets(const ClassicFiles& files, Game& game) {
    const Folder& game_folder = files.spec_folders.front();
    if (std::optional<File> explored = game_folder.read(fmt::format("xyplan{}.dat", game.player))) {
        // It has only the planets that the player has found, so the host's digest says nothing about it.
        game.planets = planets_on_map(ByteReader(std::move(*explored)), files.util);
    } else if (std::optional<File> map = read_first(files.spec_folders, "xyplan.dat")) {
        const ByteReader positions(std::move(*map));
        game.planets = planets_on_map(positions, files.util);
        check_map_digest(positions, files.digests, game);
    } else {
        game.map_missing = true;
        game.planets = planets_unloaded_at(files.turn.units().ships);
        game.warnings.emplace_back(
            "there is no xyplan.dat, so warp wells cannot be predicted: put the game's map "
            "in its folder, or name the folder that has it");
    }
    attempt(game.warnings, "some planets go by their numbers", [&] {
        if (std::optional<File> names = read_first(files.spec_folders, "planet.nm")) {
            name_planets(ByteReader(std::move(*names)).from(0, "a name"), files.charset, game.planets);
        }
    });
    add_planet_reports(files.turn.units(), game);
}

} // namespace warpline
