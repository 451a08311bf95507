#include "panels/route_figure.hpp"

#include "look/theme.hpp"

#include <QPainter>

namespace warpline::gui {

Figure route_figure(const std::vector<Option>& routes, int chosen, std::function<void(int)> choose) {
    QPolygonF best;
    QPolygonF supplied;
    QPolygonF lacking;
    QPolygonF constant;
    for (const Option& route : routes) {
        best << QPointF(route.turns(), route.cost.value);
        (route.missing > 0_kt ? lacking : supplied) << best.back();
        if (route.constant_warp) {
            constant << QPointF(route.turns(), route.constant_warp->cost.value);
        }
    }
    const QRectF bounds = QPolygonF(best + constant).boundingRect();
    const double margin = std::max(bounds.height() * 0.15, 1.0);
    Figure figure{.x = {"Turns", bounds.left() - 0.5, bounds.right() + 0.5},
                  .y = {routes.back().cost_is_a_load ? "Load, kt" : "Burned, kt", bounds.top() - margin,
                        bounds.bottom() + margin},
                  .key = {{Symbol::Arrives, colour::arrives, "best route"},
                          {Symbol::TurnEnd, colour::muted, "one warp throughout"}}};
    if (!lacking.empty()) {
        figure.key.push_back({Symbol::Arrives, colour::stops, "fuel missing"});
    }
    figure.draw = [best, supplied, lacking, constant, chosen](QPainter& painter,
                                                              const QTransform& to_screen) {
        for (const auto& [points, ink] :
             {std::pair(lacking, QColor(colour::stops)), {supplied, colour::arrives}}) {
            const QPolygonF line = to_screen.map(points);
            painter.setPen(QPen(ink, 1.2));
            painter.drawPolyline(line);
            for (const QPointF at : line) {
                draw_symbol(painter, at, Symbol::Arrives, ink);
            }
        }
        for (const QPointF at : to_screen.map(constant)) {
            draw_symbol(painter, at, Symbol::TurnEnd, colour::muted);
        }
        if (chosen >= 0) {
            draw_symbol(painter, to_screen.map(best[chosen]), Symbol::Waypoint, colour::text);
        }
    };
    figure.pick = [best, choose = std::move(choose)](QPointF at) {
        const auto nearer = [&](QPointF a, QPointF b) {
            return std::pair(std::abs(a.x() - at.x()), std::abs(a.y() - at.y())) <
                   std::pair(std::abs(b.x() - at.x()), std::abs(b.y() - at.y()));
        };
        choose(static_cast<int>(std::min_element(best.begin(), best.end(), nearer) - best.begin()));
    };
    return figure;
}

} // namespace warpline::gui
