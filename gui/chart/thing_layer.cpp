#include "chart/layers.hpp"

#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

constexpr double least_scale_for_all_planet_names = 0.7;
constexpr double least_pixels_for_area_name = 40;

/// The more important first.
enum class Rank { Selected, OwnPlanet, Planet, Ship, Area };

struct Mark {
    QPointF at;
    std::optional<Symbol> symbol;
    QColor ink;
    QString name; ///< empty for none
    Rank rank = Rank::Planet;
    bool is_ringed = false;
};

QString short_name(int id, std::string_view name) {
    constexpr int most_letters = 30;
    const QString whole = name.empty() ? QString::number(id) : qt(name);
    return whole.size() > most_letters ? whole.left(most_letters - 1) + "…" : whole;
}

class MarkList {
public:
    MarkList(const Scene& scene, std::vector<Mark>& marks, const Viewport& view)
        : scene_(scene), game_(scene.game()), marks_(marks), view_(view) {}

    void add_planets() {
        for (const Planet& planet : game_.planets) {
            const bool own = planet.owner == game_.player;
            const QColor ink = own                 ? colour::own_planet
                               : planet.owner != 0 ? scene_.player_colours.at(planet.owner)
                                                   : colour::unknown;
            if (const QPointF at = view_.to_screen(planet.position); view_.shows(at, 10)) {
                const bool named = own || view_.scale >= least_scale_for_all_planet_names;
                marks_.push_back({at, planet.base ? Symbol::Starbase : Symbol::Planet, ink,
                                  named ? short_name(planet.id, planet.name) : "",
                                  own ? Rank::OwnPlanet : Rank::Planet});
            }
        }
    }

    /// Ships of one side at one position share a mark.
    void add_ships() {
        std::map<std::pair<Position, Side>, std::pair<std::vector<Thing>, QPointF>> stacks;
        for (const auto& [thing, aside] : marked_things(scene_, view_)) {
            if (thing.kind != Thing::Kind::Planet && view_.shows(view_.to_screen(thing.at), 20)) {
                auto& [stack, its_step] = stacks[{thing.at, side_of(scene_, thing)}];
                stack.insert(is_selected(thing) ? stack.begin() : stack.end(), thing);
                its_step = aside;
            }
        }
        for (const auto& [key, stack] : stacks) {
            add_stack(stack.first, key.second, stack.second);
        }
    }

    void add_areas() {
        for (const Area& area : shown_areas(scene_)) {
            const QPointF at = view_.to_screen(area.centre);
            if (area.ink && area.radius.value * view_.scale >= least_pixels_for_area_name &&
                view_.shows(at, 0)) {
                const bool is_storm = area.layer == Layer::Storms;
                marks_.push_back({at - QPointF(0, area.layer == Layer::Minefields ? 15 : 0), std::nullopt,
                                  faded(*area.ink, 220), is_storm ? area.name.section(',', 0, 1) : area.name,
                                  is_storm ? Rank::OwnPlanet : Rank::Area});
            }
        }
    }

private:
    bool is_selected(const Thing& thing) const {
        return thing.kind == Thing::Kind::OwnShip && thing.id == scene_.selected;
    }

    /// Later turns show which own ships are dry by then, and that the others' places are old.
    QColor ink_of(const std::vector<Thing>& stack, Side side) const {
        if (side != Side::Own) {
            return faded(scene_.player_colours.at(find_id(game_.contacts, stack.front().id)->owner),
                         scene_.turns_ahead > 0 ? 110 : 255);
        }
        const bool runs_dry = std::ranges::any_of(stack, [&](const Thing& thing) {
            const Ship& ship = *find_id(game_.ships, thing.id);
            return ship.fuel > 0_kt && scene_.place_of(ship, scene_.turns_ahead).fuel == 0_kt;
        });
        return runs_dry ? colour::empty : colour::own_ship;
    }

    void add_stack(const std::vector<Thing>& stack, Side side, QPointF aside) {
        const Thing& first = stack.front();
        const bool is_named = !first.name.empty() && (is_selected(first) || names_ships());
        const QString label = QString::number(first.id) +
                              (is_named ? " " + short_name(first.id, first.name) : "") +
                              (stack.size() > 1 ? say(" +{}", stack.size() - 1) : "");
        const bool is_marked = side == Side::Own && scene_.marked.size() > 1 &&
                               std::ranges::any_of(stack, [&](const Thing& ship) {
                                   return std::ranges::binary_search(scene_.marked, ship.id);
                               });
        marks_.push_back({view_.to_screen(first.at) + aside,
                          side == Side::Enemy ? Symbol::ForeignShip : Symbol::OwnShip, ink_of(stack, side),
                          is_selected(first) || view_.scale >= least_scale_for_all_planet_names ? label : "",
                          is_selected(first) ? Rank::Selected : Rank::Ship, is_marked});
    }

    /// In a busy game ships have only their ids, until a closer look.
    bool names_ships() const {
        constexpr std::size_t few_ships = 40;
        return view_.scale >= (game_.ships.size() + game_.contacts.size() <= few_ships ? 0.7 : 2.2);
    }

    const Scene& scene_;
    const Game& game_;
    std::vector<Mark>& marks_;
    Viewport view_;
};

/// Up to the waypoint or, in a later turn, the way that the ship has come.
QPolygonF course_of(const Viewport& view, const Scene& scene, const Ship& ship) {
    const Space& space = scene.world->space();
    Position at = ship.position;
    QPolygonF line{view.to_screen(at)};
    for (int turn = 1; turn <= scene.turns_ahead; ++turn) {
        line << view.to_screen(at = at + space.way(at, scene.place_of(ship, turn).at));
    }
    if (scene.turns_ahead == 0 && ship.id != scene.selected && ship.orders.warp.value > 0) {
        line << view.to_screen(at + space.way(at, ship.orders.waypoint));
    }
    return line;
}

void draw_courses(QPainter& painter, const Viewport& view, const Scene& scene) {
    painter.setPen(QPen(faded(colour::own_ship, 80), 0));
    for (const Ship& ship : scene.game().ships) {
        painter.drawPolyline(course_of(view, scene, ship));
    }
    for (const Contact& contact : scene.game().contacts) {
        if (contact.heading && contact.warp && scene.shows(contact)) {
            const double reach = full_reach(*contact.warp, false).value * view.scale;
            painter.setPen(QPen(faded(scene.player_colours.at(contact.owner), 110), 0));
            painter.drawLine(
                QLineF::fromPolar(reach, 90 - *contact.heading).translated(view.to_screen(contact.position)));
        }
    }
}

void draw_mark(QPainter& painter, const Mark& mark, double size, LabelRoom& room) {
    if (!mark.symbol) {
        return;
    }
    const QTransform plain = painter.transform();
    painter.translate(mark.at);
    painter.scale(size, size);
    draw_symbol(painter, {}, *mark.symbol, mark.rank == Rank::Selected ? mark.ink.lighter(140) : mark.ink);
    painter.setTransform(plain);
    if (mark.is_ringed) {
        painter.setPen(QPen(colour::text, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(mark.at, 9, 9);
    }
    room.reserve(QRectF(-4, -4, 8, 8).translated(mark.at));
}

} // namespace

void draw_things(QPainter& painter, const Viewport& view, const Scene& scene, LabelRoom& room) {
    std::vector<Mark> marks;
    for (const Viewport& copy : view.copies(scene.world->space().wrap())) {
        if (scene.shows(Layer::Courses)) {
            draw_courses(painter, copy, scene);
        }
        if (scene.shows(Layer::Stocks) && scene.fleet) {
            draw_stocks(painter, copy, *scene.fleet, room);
        }
        MarkList list(scene, marks, copy);
        list.add_planets();

        list.add_ships();
        list.add_areas();
    }
    for (const Mark& mark : marks) {
        draw_mark(painter, mark, symbol_size(view), room);
    }
    std::stable_sort(marks.begin(), marks.end(),
                     [](const Mark& a, const Mark& b) { return a.rank < b.rank; });
    for (const Mark& mark : marks) {
        if (!mark.name.isEmpty() && (scene.shows(Layer::Names) || mark.rank == Rank::Selected)) {
            room.label(painter, mark.at, mark.name,
                       mark.rank == Rank::Selected ? mark.ink : faded(mark.ink, 200),
                       !mark.symbol || mark.rank == Rank::Selected);
        }
    }
}

} // namespace warpline::gui
