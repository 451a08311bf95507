#include "chart/layers.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

constexpr double legend_margin = 8;

struct LegendRow {
    QString title;
    std::vector<KeyEntry> entries;
};

std::vector<LegendRow> symbol_rows() {
    return {{"",
             {{Symbol::OwnShip, colour::own_ship, "own"},
              {Symbol::ForeignShip, colour::enemy, "foreign"},
              {Symbol::Planet, colour::own_planet, "own"},
              {Symbol::Planet, colour::enemy, "foreign"},
              {Symbol::Planet, colour::unknown, "unknown"},
              {Symbol::Starbase, colour::own_planet, "base"},
              {Symbol::Area, colour::enemy, "mines"},
              {Symbol::Area, colour::web, "web"},
              {Symbol::Area, colour::own_ship, "safe"}}},
            {"",
             {{Symbol::Waypoint, colour::text, "waypoint"},
              {Symbol::TurnEnd, colour::text, "turn's end"},
              {Symbol::Arrives, colour::arrives, "arrives"},
              {Symbol::ArrivesEmpty, colour::empty, "arrives empty"},
              {Symbol::StopsShort, colour::stops, "stops short"},
              {Symbol::Area, colour::hazard, "storm, hazard"}}}};
}

/// Lays the rows out from the origin, and returns their height. Draws them only if `inked`.
double flow_rows(QPainter& painter, const std::vector<LegendRow>& rows, double most_width, bool inked) {
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height() + 3;
    double y = 0;
    for (const LegendRow& row : rows) {
        double x = row.title.isEmpty() ? 0 : metrics.horizontalAdvance(row.title) + 10;
        if (inked) {
            painter.setPen(colour::text);
            painter.drawText(QPointF(0, y + (line + metrics.capHeight()) / 2), row.title);
        }
        for (const KeyEntry& entry : row.entries) {
            const double width = key_entry_width(painter, entry);
            if (x + width > most_width) {
                x = 0;
                y += line;
            }
            if (inked) {
                draw_key_entry(painter, {x, y + line / 2}, entry);
            }
            x += width;
        }
        y += line;
    }
    return y;
}

} // namespace

QRectF draw_legend(QPainter& painter, const Viewport& view, const std::vector<const Overlay*>& overlays,
                   const ThreatMap* threats, bool with_symbols) {
    std::vector<LegendRow> rows = with_symbols ? symbol_rows() : std::vector<LegendRow>{};
    if (threats != nullptr) {
        rows.insert(rows.begin(), {threats->title(), threats->key()});
    }
    for (const Overlay* overlay : overlays) {
        rows.insert(rows.begin(), {overlay->title(), overlay->key()});
    }
    if (rows.empty()) {
        return {};
    }
    const double most_width = view.size.width() - legend_margin;
    QRectF box(0, 0, view.size.width(), flow_rows(painter, rows, most_width, false) + legend_margin);
    box.moveBottom(view.size.height());
    painter.fillRect(box, colour::field);
    painter.save();
    painter.translate(legend_margin, box.top() + legend_margin / 2);
    flow_rows(painter, rows, most_width, true);
    painter.restore();
    return box;
}

QRectF draw_scale(QPainter& painter, const Viewport& view) {
    const double step = round_step(45 / view.scale);
    const QString words = say("{} ly", qRound(step));
    const double pixels = step * view.scale;
    const double line = painter.fontMetrics().height();
    const QRectF box(0, 0, pixels + painter.fontMetrics().horizontalAdvance(words) + 3 * legend_margin,
                     line + legend_margin);

    painter.fillRect(box, colour::field);
    painter.setPen(QPen(colour::muted, 1.2));
    painter.drawPolyline(
        QPolygonF{{0, -3}, {0, 3}, {pixels, 3}, {pixels, -3}}.translated(legend_margin, box.center().y()));
    painter.drawText(box.adjusted(0, 0, -legend_margin, 0), Qt::AlignRight | Qt::AlignVCenter, words);
    return box;
}

} // namespace warpline::gui
