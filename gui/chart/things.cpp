#include "chart/things.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/field_words.hpp"
#include "text/freight_words.hpp"
#include "text/words.hpp"
#include "turn/paths.hpp"
#include "turn/weather.hpp"

#include <QLineF>

namespace warpline::gui {
namespace {

constexpr double snap_pixels = 10;

QString owner_name(const Game& game, int owner) {
    return owner == 0
               ? ""
               : say("{}{}", owner_text(game, owner), game.neighbour(owner).is_friend ? " (friend)" : "");
}

QString hull_unless_named(const Game& game, int hull, std::string_view ship_name) {
    const QString name = hull_name(game, hull);
    return name.compare(qt(ship_name), Qt::CaseInsensitive) == 0 ? QString() : name;
}

/// Class 1 is below 50 MeV, and class 5 from 200 up.
int class_of(const Storm& storm) {
    return std::clamp(storm.voltage / 50 + 1, 1, 5);
}

/// The reports are of the next turn, and come a moment after each edit.
QString story_of(const Scene& scene, const Field& field) {
    if (scene.turns_ahead > 0 || !scene.fleet || scene.fleet->world != scene.world) {
        return "";
    }
    const std::vector<FieldReport>& reports = scene.fleet->fields;
    const auto found =
        std::ranges::find_if(reports, [&](const FieldReport& report) { return report.now.is(field); });
    return found != reports.end() ? qt(field_text(*scene.world, *found)) : "";
}

/// Those of the turn shown, and those that are laid in it.
Fields shown_fields(const Scene& scene) {
    Fields shown = scene.world->fields().in(scene.turns_ahead).at_the_move;
    for (const Field& next : scene.world->fields().in(scene.turns_ahead + 1).at_the_move) {
        const auto now = std::ranges::find_if(shown, [&](const Field& field) { return field.is(next); });
        if (now == shown.end()) {
            shown.push_back(next);
        } else {
            now->radius = std::max(now->radius, next.radius);
        }
    }
    return shown;
}

QString name_of(const Field& field) {
    return say("{}{}", field_title(field), field.hostile ? "" : " (safe)");
}

} // namespace

QString hull_name(const Game& game, int id) {
    const Hull* hull = find_id(game.ship_list.hulls, id);
    return hull != nullptr ? qt(hull->name) : "";
}

std::vector<Thing> all_things(const Game& game) {
    std::vector<Thing> things;
    const auto add = [&](const auto& items, Thing::Kind kind) {
        for (const auto& item : items) {
            things.push_back({kind, item.id, item.name, item.position});
        }
    };
    add(game.planets, Thing::Kind::Planet);
    add(game.ships, Thing::Kind::OwnShip);
    add(game.contacts, Thing::Kind::ForeignShip);
    return things;
}

std::vector<Thing> shown_things(const Scene& scene) {
    const Game& game = scene.game();
    std::vector<Thing> shown;
    for (Thing thing : all_things(game)) {
        if (thing.kind == Thing::Kind::OwnShip) {
            const Standing place = scene.place_of(*find_id(game.ships, thing.id), scene.turns_ahead);
            thing.at = place.at;
            if (place.is_lost) {
                continue;
            }
        }
        if (thing.kind != Thing::Kind::ForeignShip || scene.shows(*find_id(game.contacts, thing.id))) {
            shown.push_back(thing);
        }
    }
    return shown;
}

Side side_of(const Scene& scene, const Thing& ship) {
    return ship.kind == Thing::Kind::OwnShip                                 ? Side::Own
           : scene.is_friend(find_id(scene.game().contacts, ship.id)->owner) ? Side::Friend
                                                                             : Side::Enemy;
}

double symbol_size(const Viewport& view) {
    return std::clamp(0.45 + 0.55 * view.scale, 0.55, 1.0);
}

std::vector<std::pair<Thing, QPointF>> marked_things(const Scene& scene, const Viewport& view) {
    static constexpr std::array corners{QPointF(-8, 8), QPointF(8, -8), QPointF(-8, -8)};
    const std::vector<Thing> things = shown_things(scene);
    std::map<Position, Flags<Side>> sides;
    for (const Thing& thing : things) {
        if (thing.kind != Thing::Kind::Planet) {
            sides[thing.at].add(side_of(scene, thing));
        }
    }
    std::vector<std::pair<Thing, QPointF>> marked;
    marked.reserve(things.size());
    for (const Thing& thing : things) {
        QPointF aside;
        if (thing.kind != Thing::Kind::Planet) {
            const Side side = side_of(scene, thing);
            const bool shares = sides.at(thing.at) != Flags<Side>{side} ||
                                scene.world->space().planet_at(thing.at) != nullptr;
            aside = shares ? corners.at(static_cast<std::size_t>(side)) * symbol_size(view) : QPointF();
        }
        marked.emplace_back(thing, aside);
    }
    return marked;
}

std::optional<Thing> thing_under(const Scene& scene, const Viewport& view, QPointF on_screen) {
    const Position cell = view.cell_at(on_screen);
    std::optional<Thing> nearest;
    double least = snap_pixels;
    for (const auto& [thing, aside] : marked_things(scene, view)) {
        const QPointF place = view.to_screen(cell + scene.world->space().way(cell, thing.at));
        // The place between the marks counts too, but yields to a planet.
        const double distance =
            std::min(QLineF(on_screen, place + aside).length(), QLineF(on_screen, place).length() + 1);
        if (distance < least) {
            least = distance;
            nearest = thing;
        }
    }
    return nearest;
}

std::vector<Thing> things_near(const Scene& scene, const Viewport& view, QPointF on_screen) {
    const std::optional<Thing> nearest = thing_under(scene, view, on_screen);
    std::vector<Thing> things = nearest ? shown_things(scene) : std::vector<Thing>();
    std::erase_if(things, [&](const Thing& thing) { return thing.at != nearest->at; });
    return things;
}

QString title_of(const Thing& thing) {
    static constexpr std::array kinds{"Planet ", "Ship ", "Foreign ship "};
    return kinds.at(static_cast<std::size_t>(thing.kind)) + ship_title(thing.id, thing.name);
}

QString details_of(const Game& game, const Thing& thing) {
    QStringList parts{title_of(thing)};
    const bool has_fuel = !game.settings.unlimited_fuel;
    if (thing.kind == Thing::Kind::Planet) {
        const Planet& planet = *find_id(game.planets, thing.id);
        parts << owner_name(game, planet.owner) << (planet.base ? "starbase" : "")
              << (game.is_own(&planet)         ? qt(short_goods_text(goods_in(*planet.surface)))
                  : planet.surface && has_fuel ? say("{} kt of fuel", planet.surface->fuel.value)
                                               : "");
    } else if (thing.kind == Thing::Kind::OwnShip) {
        const Ship& ship = *find_id(game.ships, thing.id);
        parts << hull_unless_named(game, ship.design.hull_id, thing.name)
              << (has_fuel ? say("{} kt of fuel", ship.fuel.value) : "");
    } else {
        const Contact& contact = *find_id(game.contacts, thing.id);
        parts << owner_name(game, contact.owner)
              << hull_unless_named(game, contact.hull_id.value_or(0), thing.name)
              << say("{} kt", contact.mass.value);
    }
    parts.removeAll("");
    return parts.join(", ");
}

std::vector<Storm> storms_after(const World& world, int turns) {
    if (turns == 0) {
        return world.game().sky.storms;
    }
    std::vector<Storm> storms;
    for (const Weather& weather : world.weather_in(turns)) {
        for (const Weather::Cloud& cloud : weather.clouds) {
            storms.push_back({weather.id, cloud.circle.centre, cloud.circle.radius, cloud.voltages.likely,
                              weather.warp, weather.heading,
                              &cloud == &weather.clouds.front() ? 0 : weather.id});
        }
    }
    return storms;
}

QColor storm_colour(const Storm& storm) {
    return storm.voltage >= dangerous_voltage ? colour::danger
           : class_of(storm) == 3             ? colour::stops
                                              : colour::hazard;
}

std::vector<Area> shown_areas(const Scene& scene) {
    const Sky& sky = scene.game().sky;
    std::vector<Area> areas;
    for (const Field& field : shown_fields(scene)) {
        areas.push_back(
            {Layer::Minefields,
             field.centre,
             {static_cast<int>(field.radius)},
             name_of(field),
             field.hostile ? std::optional(field.web ? colour::web : colour::enemy) : std::nullopt});
    }
    for (const Storm& storm : storms_after(*scene.world, scene.turns_ahead)) {
        areas.push_back(
            {Layer::Storms, storm.centre, storm.radius,
             say("Class {} storm, {} MeV, heading {}°", class_of(storm), storm.voltage, storm.heading),
             storm.parent == 0 ? std::optional(storm_colour(storm)) : std::nullopt});
    }
    for (const Star& star : sky.stars) {
        areas.push_back({Layer::Stars,
                         star.centre,
                         {static_cast<int>(star.halo())},
                         say("{} {}", star.is_neutron_star() ? "Neutron star" : "Star", star.name),
                         Qt::white});
    }
    for (const BlackHole& hole : sky.black_holes) {
        areas.push_back(
            {Layer::Stars, hole.centre, hole.outer_radius(), say("Black hole {}", hole.name), colour::text});
    }
    for (const Region& disk : sky.debris_disks) {
        areas.push_back({Layer::Clouds, disk.centre, disk.radius, "Debris", colour::debris});
    }
    for (const Region& nebula : sky.nebulas) {
        areas.push_back({Layer::Clouds, nebula.centre, nebula.radius, "Nebula"});
    }
    for (const Wormhole& hole : sky.wormholes) {
        areas.push_back({Layer::Wormholes,
                         hole.at,
                         {3},
                         hole.exit ? say("Wormhole to {}", point_text(*hole.exit)) : "Wormhole"});
    }
    std::erase_if(areas, [&](const Area& area) { return !scene.shows(area.layer); });
    return areas;
}

QStringList minefields_at(const Scene& scene, Position at) {
    QStringList names;
    for (const Field& field : scene.shows(Layer::Minefields) ? shown_fields(scene) : Fields()) {
        if (is_within(scene.world->space(), field.centre, field.radius, at)) {
            const QString story = story_of(scene, field);
            names << (story.isEmpty() ? name_of(field) : story);
        }
    }
    return names;
}

QStringList areas_at(const Scene& scene, Position at) {
    QStringList names = minefields_at(scene, at);
    for (const Area& area : shown_areas(scene)) {
        if (area.layer != Layer::Minefields &&
            length(scene.world->space().way(area.centre, at)) <= area.radius.value) {
            names << area.name;
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace warpline::gui
