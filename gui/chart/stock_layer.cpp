#include "chart/layers.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace warpline::gui {
namespace {

constexpr double bar_width = 4;

/// By the square root, so that 50 kt can still be seen beside 2,000.
double bar_height(Kilotons stock) {
    constexpr int full = 2'000;
    constexpr double highest = 26;
    return highest * std::sqrt(static_cast<double>(std::clamp(stock.value, 0, full)) / full);
}

void draw_bars(QPainter& painter, QPointF planet, const PlanetOutlook& outlook, LabelRoom& room) {
    QPointF foot = planet + QPointF(0, -7);
    for (const auto& [good, ink] : stock_inks) {
        const auto bar = [&](Kilotons amount) {
            return QRectF(foot.x(), foot.y() - bar_height(amount), bar_width - 1, bar_height(amount));
        };
        painter.fillRect(bar(outlook.stock[good]), ink);
        if (outlook.wanted[good] > outlook.stock[good]) {
            painter.setPen(QPen(faded(ink, 170), 0));
            painter.drawRect(bar(outlook.wanted[good]));
        }
        room.reserve(bar(std::max(outlook.stock[good], outlook.wanted[good])));
        foot.rx() += bar_width + 1;
    }
}

} // namespace

void draw_stocks(QPainter& painter, const Viewport& view, const FleetView& fleet, LabelRoom& room) {
    painter.setBrush(Qt::NoBrush);
    for (const PlanetOutlook& outlook : fleet.planets) {
        const QPointF at = view.to_screen(outlook.planet->position);
        if (!view.shows(at, 30)) {
            continue;
        }
        draw_bars(painter, at, outlook, room);
        if (outlook.runs_short_in) {
            painter.setPen(QPen(colour::stops, 2));
            painter.drawEllipse(at, 8, 8);
            room.label(painter, at,
                       say("{} kt short in turn {}", outlook.fuel_lacking.value, *outlook.runs_short_in),
                       colour::stops, true);
        }
    }
}

} // namespace warpline::gui
