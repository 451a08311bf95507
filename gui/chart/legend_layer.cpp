#include "chart/layers.hpp"

#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/words.hpp"

#include <QPainter>
#include <QWidget>

namespace warpline::gui {
namespace {

constexpr double legend_margin = 8;

struct LegendRow {
    QString title;
    std::vector<KeyEntry> entries;
};

/// Those with the most ships in sight come first. Two players of one race go by their numbers too.
std::vector<KeyEntry> enemy_entries(const Scene& scene) {
    const Game& game = scene.game();
    std::vector<int> players;
    for (const auto& [player, ink] : scene.player_colours) {
        if (player != 0 && !scene.is_friend(player)) {
            players.push_back(player);
        }
    }
    std::ranges::stable_sort(players, std::greater{}, [&](int player) {
        return std::ranges::count(game.contacts, player, &Contact::owner);
    });
    std::vector<KeyEntry> entries;
    for (const int player : players) {
        const QString name = qt(owner_text(game, player));
        const bool is_shared = std::ranges::count(players, owner_text(game, player),
                                                  [&](int other) { return owner_text(game, other); }) > 1;
        entries.push_back(
            {Symbol::ForeignShip, scene.player_colours.at(player),
             name.mid(name.startsWith("The ") ? 4 : 0).left(20) + (is_shared ? say(" {}", player) : "")});
    }
    return entries;
}

LegendRow map_row(const Scene& scene) {
    const Game& game = scene.game();
    LegendRow row;
    const auto add = [&](Layer layer, bool is_there, const KeyEntry& entry) {
        if (is_there && scene.shows(layer)) {
            row.entries.push_back(entry);
        }
    };
    const auto has_fields = [&](bool hostile, bool web) {
        return std::ranges::any_of(scene.world->fields().now(), [&](const Field& field) {
            return field.hostile == hostile && (!hostile || field.web == web);
        });
    };
    for (const auto& [good, ink] : stock_inks) {
        add(Layer::Stocks, true, {Symbol::Cell, ink, qt(commodity_key(good))});
    }
    add(Layer::Minefields, has_fields(true, false), {Symbol::Area, colour::enemy, "mines"});
    add(Layer::Minefields, has_fields(true, true), {Symbol::Area, colour::web, "web"});
    add(Layer::Minefields, has_fields(false, false), {Symbol::Area, colour::own_ship, "safe mines"});
    add(Layer::Storms, !game.sky.storms.empty(), {Symbol::Area, colour::hazard, "storm"});
    add(Layer::Storms, !game.sky.storms.empty() || !game.minefields.empty(),
        {Symbol::Storm, colour::muted, "next turn"});
    add(Layer::Stars, !game.sky.stars.empty(), {Symbol::Star, colour::star, "star"});
    add(Layer::Stars, !game.sky.black_holes.empty(), {Symbol::BlackHole, colour::text, "black hole"});
    add(Layer::Clouds, !game.sky.nebulas.empty(), {Symbol::Cell, faded(colour::nebula, 110), "nebula"});
    add(Layer::Clouds, !game.sky.debris_disks.empty(), {Symbol::Debris, colour::debris, "debris"});
    add(Layer::Wormholes, !game.sky.wormholes.empty(), {Symbol::Wormhole, colour::wormhole, "wormhole"});
    return row;
}

/// As many as `room` has the width for. What tells least is left out first; the pointer names all that is on
/// the chart.
std::vector<LegendRow> symbol_rows(const Scene& scene, const QPainter& painter, double room) {
    const auto fitting = [&](const std::vector<KeyEntry>& entries) {
        LegendRow row;
        for (const KeyEntry& entry : entries) {
            if (const double width = key_entry_width(painter, entry); width <= room) {
                room -= width;
                row.entries.push_back(entry);
            }
        }
        return row;
    };
    std::vector<KeyEntry> own{{Symbol::OwnShip, colour::own_ship, "own ship"},
                              {Symbol::Planet, colour::own_planet, "own planet"}};
    if (std::ranges::any_of(scene.player_colours,
                            [&](const auto& each) { return scene.is_friend(each.first); })) {
        own.push_back({Symbol::OwnShip, colour::ally, "friends"});
    }
    const LegendRow sides = fitting(own);
    const LegendRow ends = fitting({{Symbol::Arrives, colour::arrives, "arrives"},
                                    {Symbol::ArrivesEmpty, colour::empty, "arrives empty"},
                                    {Symbol::StopsShort, colour::stops, "stops short"},
                                    {Symbol::Alarm, colour::danger, "danger"}});
    const LegendRow enemies = fitting(enemy_entries(scene));
    const LegendRow map = fitting(map_row(scene).entries);
    const LegendRow rest = fitting({{Symbol::Starbase, colour::own_planet, "base"},
                                    {Symbol::Waypoint, colour::text, "waypoint"},
                                    {Symbol::TurnEnd, colour::text, "turn's end"},
                                    {Symbol::OtherEnd, colour::text, "other possible end"}});
    return {sides, enemies, map, rest, ends};
}

double width_of(const LegendRow& row, const QPainter& painter) {
    double width = painter.fontMetrics().horizontalAdvance(row.title) + 10 + painter.fontMetrics().height();
    for (const KeyEntry& entry : row.entries) {
        width += key_entry_width(painter, entry);
    }
    return width;
}

/// Lays the rows out from the origin, and returns their height. Draws them only if `inked`.
double flow_rows(QPainter& painter, const std::vector<LegendRow>& rows, double most_width, bool inked) {
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height() + 3;
    const double gap = metrics.height();
    QPointF next;
    const auto take = [&](double width, double kept_with = 0) {
        if (next.x() > 0 && next.x() + width + kept_with > most_width) {
            next = {0, next.y() + line};
        }
        return std::exchange(next, next + QPointF(width, 0));
    };
    for (const LegendRow& row : rows) {
        const QPointF title = take(row.title.isEmpty() ? 0 : metrics.horizontalAdvance(row.title) + 10,
                                   row.entries.empty() ? 0 : key_entry_width(painter, row.entries.front()));
        if (inked) {
            painter.setPen(colour::text);
            painter.drawText(title + QPointF(0, (line + metrics.capHeight()) / 2), row.title);
        }
        for (const KeyEntry& entry : row.entries) {
            if (const QPointF at = take(key_entry_width(painter, entry)); inked) {
                draw_key_entry(painter, at + QPointF(0, line / 2), entry);
            }
        }
        next.rx() += row.entries.empty() ? 0 : gap;
    }
    return next.y() + line;
}

double scale_step(const Viewport& view) {
    return round_step(45 / view.scale);
}

QString scale_words(const Viewport& view) {
    return say("{} ly", qRound(scale_step(view)));
}

} // namespace

QPixmap draw_legend(const Scene& scene, const QWidget& chart, bool with_symbols) {
    std::vector<LegendRow> rows;
    rows.reserve(scene.overlays.size());
    for (const auto& overlay : scene.overlays) {
        rows.push_back({overlay->title(), overlay->key()});
    }
    if (scene.threats) {
        rows.push_back({scene.threats->title(), scene.threats->key()});
    }
    if (rows.empty() && !with_symbols) {
        return {};
    }
    const auto flow_on = [&](QPixmap& strip, bool inked) {
        strip.setDevicePixelRatio(chart.devicePixelRatioF());
        strip.fill(colour::field);
        QPainter painter(&strip);
        painter.setFont(chart.font());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(legend_margin, legend_margin / 2);
        return flow_rows(painter, rows, chart.width() - legend_margin, inked) + legend_margin;
    };
    QPixmap scrap(1, 1);
    if (with_symbols) {
        QPainter ruler(&scrap);
        ruler.setFont(chart.font());
        // Two lines, less the gaps and what the end of the first may leave unused.
        double room = 2 * (chart.width() - legend_margin) - 13 * ruler.fontMetrics().height();
        for (const LegendRow& row : rows) {
            room -= width_of(row, ruler);
        }
        const std::vector<LegendRow> symbols = symbol_rows(scene, ruler, room);
        rows.insert(rows.begin(), symbols.begin(), symbols.end());
    }
    QPixmap strip((QSizeF(chart.width(), flow_on(scrap, false)) * chart.devicePixelRatioF()).toSize());
    flow_on(strip, true);
    return strip;
}

QRectF scale_area(const QFontMetrics& metrics, const Viewport& view) {
    return {0, 0,
            scale_step(view) * view.scale + metrics.horizontalAdvance(scale_words(view)) + 3 * legend_margin,
            metrics.height() + legend_margin};
}

void draw_scale(QPainter& painter, const Viewport& view) {
    const double pixels = scale_step(view) * view.scale;
    const QRectF box = scale_area(painter.fontMetrics(), view);
    painter.fillRect(box, colour::field);
    painter.setPen(QPen(colour::muted, 1.2));
    painter.drawPolyline(
        QPolygonF{{0, -3}, {0, 3}, {pixels, 3}, {pixels, -3}}.translated(legend_margin, box.center().y()));
    painter.drawText(box.adjusted(0, 0, -legend_margin, 0), Qt::AlignRight | Qt::AlignVCenter,
                     scale_words(view));
}

} // namespace warpline::gui
