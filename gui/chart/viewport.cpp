#include "chart/viewport.hpp"

#include "base/limits.hpp"
#include "turn/space.hpp"

#include <QPolygonF>

namespace warpline::gui {
namespace {

constexpr double least_scale = 0.04;
constexpr double greatest_scale = 48;

QPointF within_limits(QPointF on_map) {
    constexpr double most = limits::coordinate;
    return {std::clamp(on_map.x(), -most, most), std::clamp(on_map.y(), -most, most)};
}

} // namespace

QPointF Viewport::to_screen(QPointF on_map) const {
    const QPointF off = (on_map - centre) * scale;
    return screen().center() + QPointF(off.x(), -off.y());
}

QPointF Viewport::to_map(QPointF on_screen) const {
    const QPointF off = (on_screen - screen().center()) / scale;
    return centre + QPointF(off.x(), -off.y());
}

Position Viewport::cell_at(QPointF on_screen) const {
    const QPoint nearest = within_limits(to_map(on_screen)).toPoint();
    return {nearest.x(), nearest.y()};
}

QRectF Viewport::cell_rect(Position at) const {
    return {to_screen(at) - QPointF(scale, scale) / 2, QSizeF(scale, scale)};
}

bool Viewport::shows(QPointF on_screen, double margin) const {
    return screen().adjusted(-margin, -margin, margin, margin).contains(on_screen);
}

void Viewport::pan(QPointF pixels) {
    centre = within_limits(to_map(screen().center() - pixels));
}

void Viewport::zoom(double factor, QPointF fixed) {
    const QPointF anchor = to_map(fixed);
    scale = std::clamp(scale * factor, least_scale, greatest_scale);
    pan(fixed - to_screen(anchor));
}

void Viewport::fit(const std::vector<Position>& places, double covered) {
    QPolygonF points;
    for (const Position place : places) {
        points << exactly(place);
    }
    const QRectF bounds = points.boundingRect();
    const auto fitting = [](double pixels, double span) { return 0.86 * pixels / std::max(span, 220.0); };
    centre = bounds.center();
    scale = std::clamp(
        std::min(fitting(size.width(), bounds.width()), fitting(size.height() - covered, bounds.height())),
        least_scale, greatest_scale);
    pan({0, -covered / 2});
}

std::vector<Viewport> Viewport::copies(const std::optional<WrapRectangle>& wrap) const {
    if (!wrap) {
        return {*this};
    }
    // Minefields and paths reach beyond the seam.
    const double overhang = 400 * scale;
    const QRectF in_sight = screen().adjusted(-overhang, -overhang, overhang, overhang);
    std::vector<Viewport> views;
    for (const Position shift : images({}, wrap)) {
        const Viewport copy{centre - exactly(shift), scale, size};
        if (QRectF(copy.to_screen(wrap->low), copy.to_screen(wrap->high)).intersects(in_sight)) {
            views.push_back(copy);
        }
    }
    return views;
}

} // namespace warpline::gui
