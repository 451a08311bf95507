#include "chart/things.hpp"

#include "model/text.hpp"

#include <QLineF>

namespace warpline::gui {
namespace {

constexpr double snap_pixels = 10;

QString owner_name(const Game& game, int owner) {
    const auto known = game.player_names.find(owner);
    return owner == 0 ? "" : known != game.player_names.end() ? qt(known->second) : say("player {}", owner);
}

QString hull_name(const Game& game, int id) {
    const Hull* hull = find_id(game.ship_list.hulls, id);
    return hull != nullptr ? qt(hull->name) : "";
}

} // namespace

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

std::vector<Thing> things_near(const World& world, const Viewport& view, QPointF on_screen) {
    const Position cell = view.cell_at(on_screen);
    const QPointF pointer = view.to_map(on_screen);
    std::vector<Thing> things = all_things(world.game());
    std::optional<Position> nearest;
    double least = snap_pixels / view.scale;
    for (const Thing& thing : things) {
        const double distance = QLineF(pointer, exactly(cell + world.space().way(cell, thing.at))).length();
        if (distance < least) {
            least = distance;
            nearest = thing.at;
        }
    }
    std::erase_if(things, [&](const Thing& thing) { return thing.at != nearest; });
    return things;
}

QString title_of(const Thing& thing) {
    static constexpr std::array kinds{"Planet ", "Ship ", "Foreign ship "};
    return kinds.at(static_cast<std::size_t>(thing.kind)) + ship_title(thing.id, thing.name);
}

QString details_of(const Game& game, const Thing& thing) {
    QStringList parts{title_of(thing)};
    if (thing.kind == Thing::Kind::Planet) {
        const Planet& planet = *find_id(game.planets, thing.id);
        parts << owner_name(game, planet.owner) << (planet.base ? "starbase" : "")
              << (planet.surface ? say("{} kt of fuel", planet.surface->fuel.value) : "");
    } else if (thing.kind == Thing::Kind::OwnShip) {
        const Ship& ship = *find_id(game.ships, thing.id);
        parts << hull_name(game, ship.design.hull_id) << say("{} kt of fuel", ship.fuel.value);
    } else {
        const Contact& contact = *find_id(game.contacts, thing.id);
        parts << owner_name(game, contact.owner) << hull_name(game, contact.hull_id.value_or(0))
              << say("{} kt", contact.mass.value);
    }
    parts.removeAll("");
    return parts.join(", ");
}

QString name_of(const Minefield& field) {
    return say("{} {}", field.web ? "Web" : "Mines", field.id);
}

std::vector<SkyArea> sky_areas(const Sky& sky) {
    using Kind = SkyArea::Kind;
    std::vector<SkyArea> areas;
    const auto add = [&](const auto& things, const auto& area_of) {
        std::transform(things.begin(), things.end(), std::back_inserter(areas), area_of);
    };
    add(sky.nebulas, [](const Region& it) { return SkyArea{Kind::Nebula, it.centre, it.radius, "Nebula"}; });
    add(sky.storms, [](const Storm& it) {
        return SkyArea{Kind::Storm, it.centre, it.radius, say("Storm {} MeV", it.voltage)};
    });
    add(sky.wormholes, [](const Wormhole& it) { return SkyArea{Kind::Wormhole, it.at, {}, "Wormhole"}; });
    add(sky.stars, [](const Star& it) {
        return SkyArea{Kind::Halo,
                       it.centre,
                       {static_cast<int>(it.halo())},
                       it.is_neutron_star() ? "Neutron halo" : "Radiation"};
    });
    add(sky.stars, [](const Star& it) {
        return SkyArea{Kind::Deadly, it.centre, it.core, say("Star {}", it.name)};
    });
    add(sky.black_holes, [](const BlackHole& it) {
        return SkyArea{Kind::Halo, it.centre, it.outer_radius(), "Bands of a black hole"};
    });
    add(sky.black_holes, [](const BlackHole& it) {
        return SkyArea{Kind::Deadly, it.centre, it.core, say("Black hole {}", it.name)};
    });
    add(sky.debris_disks, [](const Region& it) {
        return SkyArea{Kind::Deadly, it.centre, it.radius, "Debris"};
    });
    return areas;
}

QStringList areas_at(const World& world, Position at) {
    const auto covers = [&](const auto& area) {
        return length(world.space().way(area.centre, at)) <= area.radius.value;
    };
    QStringList names;
    for (const Minefield& field : world.game().minefields) {
        if (covers(field)) {
            names << name_of(field) + (field.hostile ? " (hostile)" : " (safe)");
        }
    }
    for (const SkyArea& hazard : sky_areas(world.game().sky)) {
        if (covers(hazard)) {
            names << name_of(hazard);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace warpline::gui
