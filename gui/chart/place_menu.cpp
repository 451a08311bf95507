#include "chart/place_menu.hpp"

#include "base/text.hpp"
#include "chart/enemy_menu.hpp"
#include "chart/things.hpp"
#include "model/text.hpp"
#include "rules/fuel.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <QMenu>

namespace warpline::gui {
namespace {

std::vector<Thing> things_at(const Scene& scene, Position place) {
    std::vector<Thing> things = shown_things(scene);
    std::erase_if(things, [place](const Thing& thing) { return thing.at != place; });
    return things;
}

const ReachCell* overlay_cell(Chart& chart, Position place) {
    const Overlay* overlay = chart.overlays().own();
    return overlay != nullptr ? overlay->cells().find(place) : nullptr;
}

void offer(QMenu& menu, const QString& text, std::function<void()> chosen) {
    QObject::connect(menu.addAction(plain_menu_text(text)), &QAction::triggered, &menu, std::move(chosen));
}

void offer_ships(QMenu& menu, const Scene& scene, Document& document, Position place) {
    for (const Thing& thing : things_at(scene, place)) {
        const int id = thing.id;
        const QString title =
            details_of(scene.game(), thing).mid(title_of(thing).size()).prepend(ship_title(id, thing.name));
        if (thing.kind == Thing::Kind::OwnShip) {
            offer(menu, "Select " + title, [&document, id] {
                document.select(id);
                document.mark({});
            });
        } else if (thing.kind == Thing::Kind::ForeignShip) {
            const bool shown = document.watched() != nullptr && document.watched()->id == id;
            offer(menu, (shown ? "Hide the reach of " : "Show the reach of ") + title,
                  [&document, id, shown] { document.watch(shown ? 0 : id); });
        }
    }
}

/// One enemy has its entries in the menu itself, and each of several has a menu of its own.
void offer_enemies(QMenu& menu, const Scene& scene, Document& document, Position place) {
    std::vector<Thing> enemies = things_at(scene, place);
    std::erase_if(enemies, [&](const Thing& thing) {
        return thing.kind != Thing::Kind::ForeignShip || side_of(scene, thing) != Side::Enemy;
    });
    if (enemies.size() == 1) {
        offer_interceptions(menu, document, enemies.front().id);
        return;
    }
    constexpr std::size_t most_in_the_menu = 4;
    QMenu& list = enemies.size() > most_in_the_menu ? *menu.addMenu("Intercept") : menu;
    for (const Thing& enemy : enemies) {
        QMenu* own = list.addMenu(plain_menu_text("Intercept " + ship_title(enemy.id, enemy.name)));
        QObject::connect(own, &QMenu::aboutToShow, own, [own, &document, id = enemy.id] {
            own->clear();
            offer_interceptions(*own, document, id);
        });
    }
}

void offer_meeting(QMenu& menu, Document& document, Position place) {
    const std::vector<int> ids = own_ships_at(document.game(), place);
    const auto choosing = [&document](const std::vector<int>& ships) {
        return [&document, ships] {
            document.mark(ships);
            Q_EMIT document.meeting_wanted();
        };
    };
    const std::string these = ids.size() == 1 ? "this ship" : fmt::format("these {} ships", ids.size());
    if (ids.size() > 1) {
        offer(menu, say("Meet with {}…", these), choosing(ids));
    }
    const std::vector<int> chosen = document.chosen_ships();
    std::vector<int> all;
    std::ranges::set_union(chosen, ids, std::back_inserter(all));
    if (all != chosen && all != ids) {
        offer(menu, say("Add {} to the meeting…", these), choosing(all));
    }
}

void offer_orders(QMenu& menu, Document& document, Position place, const Overlay* overlay) {
    const Voyage& planned = *document.planned();
    offer(menu, "Set the waypoint here", [&document, place] { document.set_legs({place}); });
    std::vector<Position> longer = planned.legs;
    longer.push_back(place);
    offer(menu, "Add a leg to here", [&document, longer] { document.set_legs(longer); });
    std::vector<Position> shorter = planned.legs;
    if (std::erase(shorter, place) > 0) {
        offer(menu, "Remove this waypoint", [&document, shorter] { document.set_legs(shorter); });
    }
    if (const ReachCell* cell = overlay != nullptr ? overlay->cells().find(place) : nullptr) {
        const Steering order{cell->warp, document.world().space().fold(cell->waypoint)};
        offer(menu, say("End next turn here: warp {} to {}", order.warp.value, point_text(order.waypoint)),
              [&document, order, changes = overlay->changes()] {
                  const Gesture all = document.new_gesture();
                  document.apply(changes, all);
                  document.set_legs({order.waypoint}, all);
                  document.set_warp(order.warp, all);
              });
    }
    if (document.is_what_if(planned.ship.id)) {
        offer(menu, "Move the what-if ship here", [&document, place] { document.move_what_if(place); });
    }
}

} // namespace

std::vector<int> own_ships_at(const Game& game, Position place) {
    std::vector<int> ids;
    for (const Ship& ship : game.ships) {
        if (ship.position == place) {
            ids.push_back(ship.id);
        }
    }
    return ids;
}

QString describe_place(Chart& chart, const Document& document, Position place) {
    const World& world = document.world();
    if (const auto& measured = chart.measurement()) {
        const Offset way = world.space().way(measured->from, measured->to);
        return say("{} to {}: ", place_name(world, measured->from), place_name(world, measured->to)) +
               way_text(way) +
               say("; {} counts {} ly", host_title(world.game().host.kind),
                   measured_distance(world.rules().movement, way).value);
    }
    QStringList parts{qt(point_text(place))};
    const std::vector<Thing> things = things_at(chart.scene(), place);
    const auto ships =
        std::ranges::count_if(things, [](const Thing& thing) { return thing.kind != Thing::Kind::Planet; });
    for (const Thing& thing : things) {
        if (ships == 1 || thing.kind == Thing::Kind::Planet) {
            parts << details_of(world.game(), thing);
        }
    }
    if (ships > 1) {
        parts << qt(counted(ships, "ship"));
    }
    parts << areas_at(chart.scene(), place);
    if (const ReachCell* cell = overlay_cell(chart, place)) {
        parts << say("in reach: warp {} to {}{}", cell->warp.value,
                     point_text(world.space().fold(cell->waypoint)),
                     if_fuel(world, fmt::format(" leaves {} kt", cell->fuel_left.value)));
    }
    return parts.join("  ·  ");
}

QString list_place(const Scene& scene, Position place) {
    constexpr std::size_t most_listed = 14;
    const std::vector<Thing> things = things_at(scene, place);
    QStringList lines;
    for (const Thing& thing : std::span(things).first(std::min(most_listed, things.size()))) {
        lines << details_of(scene.game(), thing);
    }
    if (things.size() > most_listed) {
        lines << say("and {} more, which a right-click lists", things.size() - most_listed);
    }
    lines << minefields_at(scene, place);
    return lines.join('\n');
}

void pop_up_ship_chooser(Chart& chart, Document& document, QPoint at, Position place) {
    auto* menu = new QMenu(&chart);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offer_meeting(*menu, document, place);
    menu->addSeparator();
    offer_ships(*menu, chart.scene(), document, place);
    menu->popup(chart.mapToGlobal(at));
}

void pop_up_place_menu(Chart& chart, Document& document, QPoint at, Position place) {
    auto* menu = new QMenu(&chart);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    constexpr std::size_t most_in_the_menu = 6;
    offer_ships(things_at(chart.scene(), place).size() > most_in_the_menu ? *menu->addMenu("Ships here")
                                                                          : *menu,
                chart.scene(), document, place);
    offer_meeting(*menu, document, place);
    menu->addSeparator();
    offer_enemies(*menu, chart.scene(), document, place);
    menu->addSeparator();
    if (document.planned() != nullptr && !document.awaits_a_choice()) {
        offer_orders(*menu, document, place, chart.overlays().own());
    }
    offer(*menu, "New what-if ship here", [&document, place] { document.add_what_if(place); });
    menu->popup(chart.mapToGlobal(at));
}

} // namespace warpline::gui
