#pragma once

#include "chart/labels.hpp"
#include "chart/scene.hpp"
#include "chart/viewport.hpp"
#include "look/theme.hpp"

#include <QPen>
#include <QPixmap>

namespace warpline::gui {

/// Around a place on the map, with a radius in light years, and never too small to see.
void draw_circle(QPainter& painter, const Viewport& view, Position centre, double radius, const QPen& pen,
                 const QBrush& brush = {});

// What the chart draws, from the bottom up.

/// Everything below the courses. The names keep clear of the legend, the scale and the courses.
QImage draw_backdrop(const Scene& scene, const Viewport& view, double pixel_ratio, const QFont& font,
                     double legend_height);

/// The grid, the sky, minefields and warp wells.
void draw_terrain(QPainter& painter, const Viewport& view, const Scene& scene);

/// Nebulas, debris, stars, black holes, wormholes and storms.
void draw_sky(QPainter& painter, const Viewport& view, const Scene& scene);

/// Dims what lies beyond the seam of a wrapped map.
void draw_seam(QPainter& painter, const Viewport& view, const World& world);

/// Planets and ships, and as many of their names as there is room for.
void draw_things(QPainter& painter, const Viewport& view, const Scene& scene, LabelRoom& room);

inline constexpr std::array stock_inks{
    std::pair(Commodity::Fuel, colour::empty), std::pair(Commodity::Tritanium, colour::travelling),
    std::pair(Commodity::Duranium, colour::arrives), std::pair(Commodity::Molybdenum, colour::web)};

/// Over each own planet a bar for each of those goods, hollow as far as it wants more, and a ring where the
/// plan runs short of fuel.
void draw_stocks(QPainter& painter, const Viewport& view, const FleetView& fleet, LabelRoom& room);

enum class Emphasis { Ordered, Tentative };

/// The path, each turn's end, the waypoints, the true end and any other possible ones.
void draw_voyage(QPainter& painter, const Viewport& view, const World& world, const Voyage& voyage,
                 Emphasis emphasis);

/// Where a foreign ship gets to next turn, and the planet that lies ahead of it.
void draw_heading(QPainter& painter, const Viewport& view, const World& world, const Contact& ship);

/// Keeps labels off those marks.
void reserve_voyage(LabelRoom& room, const Viewport& view, const World& world, const Voyage& voyage);

/// A strip as wide as the chart, with the symbols that this game needs. Null if there is nothing to explain.
QPixmap draw_legend(const Scene& scene, const QWidget& chart, bool with_symbols);

void draw_scale(QPainter& painter, const Viewport& view);
QRectF scale_area(const QFontMetrics& metrics, const Viewport& view);

} // namespace warpline::gui
