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

LegendRow player_row(const Scene& scene) {
    LegendRow row{"",
                  {{Symbol::OwnShip, colour::own_ship, "own ship"},
                   {Symbol::Planet, colour::own_planet, "own planet"},
                   {Symbol::Starbase, colour::own_planet, "base"},
                   {Symbol::Planet, colour::unknown, "unknown"}}};
    if (std::ranges::any_of(scene.player_colours,
                            [&](const auto& each) { return scene.is_friend(each.first); })) {
        row.entries.push_back({Symbol::OwnShip, colour::ally, "friends"});
    }
    constexpr std::size_t most_entries = 15;
    for (const auto& [player, ink] : scene.player_colours) {
        if (!scene.is_friend(player) && row.entries.size() < most_entries) {
            const QString name = qt(owner_text(scene.game(), player));
            row.entries.push_back(
                {Symbol::ForeignShip, ink, name.mid(name.startsWith("The ") ? 4 : 0).left(20)});
        }
    }
    return row;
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
    add(Layer::Minefields, has_fields(true, false), {Symbol::Area, colour::enemy, "mines"});
    add(Layer::Minefields, has_fields(true, true), {Symbol::Area, colour::web, "web"});
    add(Layer::Minefields, has_fields(false, false), {Symbol::Area, colour::own_ship, "safe mines"});
    add(Layer::Minefields, !scene.world->fields().in(1).at_the_move.empty(),
        {Symbol::Storm, colour::enemy, "mines next turn"});
    add(Layer::Storms, !game.sky.storms.empty(), {Symbol::Area, colour::hazard, "storm"});
    add(Layer::Storms, !game.sky.storms.empty(), {Symbol::Storm, colour::hazard, "storm next turn"});
    add(Layer::Stars, !game.sky.stars.empty(), {Symbol::Star, colour::star, "star"});
    add(Layer::Stars, !game.sky.black_holes.empty(), {Symbol::BlackHole, colour::text, "black hole"});
    add(Layer::Clouds, !game.sky.nebulas.empty(), {Symbol::Cell, faded(colour::nebula, 110), "nebula"});
    add(Layer::Clouds, !game.sky.debris_disks.empty(), {Symbol::Debris, colour::debris, "debris"});
    add(Layer::Wormholes, !game.sky.wormholes.empty(), {Symbol::Wormhole, colour::wormhole, "wormhole"});
    return row;
}

std::vector<LegendRow> symbol_rows(const Scene& scene) {
    return {player_row(scene),
            map_row(scene),
            {"",
             {{Symbol::Waypoint, colour::text, "waypoint"},
              {Symbol::TurnEnd, colour::text, "turn's end"},
              {Symbol::Arrives, colour::arrives, "arrives"},
              {Symbol::ArrivesEmpty, colour::empty, "arrives empty"},
              {Symbol::StopsShort, colour::stops, "stops short"},
              {Symbol::Alarm, colour::danger, "danger"},
              {Symbol::OtherEnd, colour::text, "other possible end"}}}};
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
    std::vector<LegendRow> rows = with_symbols ? symbol_rows(scene) : std::vector<LegendRow>{};
    for (const auto& overlay : scene.overlays) {
        rows.push_back({overlay->title(), overlay->key()});
    }
    if (scene.threats) {
        rows.push_back({scene.threats->title(), scene.threats->key()});
    }
    if (rows.empty()) {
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
