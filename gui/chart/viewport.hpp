#pragma once

#include "game/settings.hpp"

#include <QRectF>

#include <vector>

namespace warpline::gui {

inline QPointF exactly(Position at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

/// The one place where map and screen meet. The map's Y grows upward and the screen's downward.
struct Viewport {
    QPointF centre;   ///< on the map
    double scale = 1; ///< pixels to a light year
    QSizeF size;

    QRectF screen() const { return {{}, size}; }
    QPointF to_screen(QPointF on_map) const;
    QPointF to_screen(Position at) const { return to_screen(exactly(at)); }
    QPointF to_map(QPointF on_screen) const;
    Position cell_at(QPointF on_screen) const;
    QRectF cell_rect(Position at) const;

    /// Whether anything within `margin` pixels of a point on the screen is in view.
    bool shows(QPointF on_screen, double margin) const;

    void pan(QPointF pixels);
    /// What is at `fixed` on the screen stays there.
    void zoom(double factor, QPointF fixed);
    /// Keeps them above the `covered` pixels at the bottom.
    void fit(const std::vector<Position>& places, double covered);

    /// A view for each copy of a wrapped map that is in sight, or only this one.
    std::vector<Viewport> copies(const std::optional<WrapRectangle>& wrap) const;
};

} // namespace warpline::gui
