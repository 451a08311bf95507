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
};

QString short_name(int id, std::string_view name) {
    constexpr int most_letters = 22;
    const QString whole = name.empty() ? QString::number(id) : qt(name);
    return whole.size() > most_letters ? whole.left(most_letters - 1) + "…" : whole;
}

double symbol_size(const Viewport& view) {
    return std::clamp(0.45 + 0.55 * view.scale, 0.55, 1.0);
}

class MarkList {
public:
    MarkList(const Document& document, std::vector<Mark>& marks, const Viewport& view)
        : document_(document), game_(document.game()), marks_(marks), view_(view) {}

    void add_planets() {
        for (const Planet& planet : game_.planets) {
            const bool own = planet.owner == game_.player;
            const QColor ink = own ? colour::own_planet : planet.owner != 0 ? colour::enemy : colour::unknown;
            const QPointF at = view_.to_screen(planet.position);
            if (view_.shows(at, 10)) {
                const bool named = own || view_.scale >= least_scale_for_all_planet_names;
                marks_.push_back({at, planet.base ? Symbol::Starbase : Symbol::Planet, ink,
                                  named ? short_name(planet.id, planet.name) : "",
                                  own ? Rank::OwnPlanet : Rank::Planet});
            }
        }
    }

    /// Ships at one position share a mark.
    template <typename Ships>
    void add_ships(const Ships& ships, bool own) {
        std::map<Position, std::vector<const typename Ships::value_type*>> stacks;
        for (const auto& ship : ships) {
            if (view_.shows(view_.to_screen(ship.position), 20)) {
                auto& stack = stacks[ship.position];
                stack.insert(ship.id == document_.plan().selected ? stack.begin() : stack.end(), &ship);
            }
        }
        for (const auto& [place, stack] : stacks) {
            const bool selected = own && stack.front()->id == document_.plan().selected;
            const QString name = short_name(stack.front()->id, stack.front()->name) +
                                 (stack.size() > 1 ? say(" +{}", stack.size() - 1) : "");
            marks_.push_back({view_.to_screen(place) + aside(place, own),
                              own ? Symbol::OwnShip : Symbol::ForeignShip,
                              own ? colour::own_ship : colour::enemy, selected || names_ships() ? name : "",
                              selected ? Rank::Selected : Rank::Ship});
        }
    }

    void add_areas() {
        const auto add = [&](const auto& area, const QColor& ink) {
            const QPointF at = view_.to_screen(area.centre);
            if (area.radius.value * view_.scale >= least_pixels_for_area_name && view_.shows(at, 0)) {
                marks_.push_back(
                    {at - QPointF(0, 15), std::nullopt, faded(ink, 170), name_of(area), Rank::Area});
            }
        };
        for (const Minefield& field : game_.minefields) {
            if (field.hostile) {
                add(field, field.web ? colour::web : colour::enemy);
            }
        }
        for (const SkyArea& hazard : sky_areas(game_.sky)) {
            if (hazard.kind != SkyArea::Kind::Nebula && hazard.kind != SkyArea::Kind::Halo) {
                add(hazard, colour::hazard);
            }
        }
    }

private:
    /// In a busy game the ships' names wait for a closer look.
    bool names_ships() const {
        constexpr std::size_t few_ships = 40;
        return view_.scale >= (game_.ships.size() + game_.contacts.size() <= few_ships ? 0.7 : 1.6);
    }

    /// A ship steps aside for a planet, and an own ship for a foreign one.
    QPointF aside(Position place, bool own) const {
        const World& world = document_.world();
        const bool shared = world.space().planet_at(place) != nullptr || (own && world.has_contact_at(place));
        return shared ? QPointF(own ? -8 : 8, -8) * symbol_size(view_) : QPointF();
    }

    const Document& document_;
    const Game& game_;
    std::vector<Mark>& marks_;
    Viewport view_;
};

void draw_courses(QPainter& painter, const Viewport& view, const Document& document) {
    painter.setPen(QPen(faded(colour::own_ship, 80), 0));
    for (const Ship& ship : document.game().ships) {
        const Offset way = document.world().space().way(ship.position, ship.orders.waypoint);
        if (ship.id != document.plan().selected && ship.orders.warp.value > 0 && way != Offset{}) {
            painter.drawLine(view.to_screen(ship.position), view.to_screen(ship.position + way));
        }
    }
    painter.setPen(QPen(faded(colour::enemy, 120), 0));
    for (const Contact& contact : document.game().contacts) {
        if (contact.heading && contact.warp) {
            const double reach = full_reach(*contact.warp, false).value * view.scale;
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
    room.reserve(QRectF(-4, -4, 8, 8).translated(mark.at));
}

} // namespace

void draw_things(QPainter& painter, const Viewport& view, const Document& document, LabelRoom& room) {
    std::vector<Mark> marks;
    for (const Viewport& copy : view.copies(document.world().space().wrap())) {
        draw_courses(painter, copy, document);
        MarkList list(document, marks, copy);
        list.add_planets();
        list.add_ships(document.game().contacts, false);
        list.add_ships(document.game().ships, true);
        list.add_areas();
    }
    for (const Mark& mark : marks) {
        draw_mark(painter, mark, symbol_size(view), room);
    }
    std::stable_sort(marks.begin(), marks.end(),
                     [](const Mark& a, const Mark& b) { return a.rank < b.rank; });
    for (const Mark& mark : marks) {
        if (!mark.name.isEmpty()) {
            room.label(painter, mark.at, mark.name,
                       mark.rank == Rank::Selected ? mark.ink : faded(mark.ink, 200));
        }
    }
}

} // namespace warpline::gui
