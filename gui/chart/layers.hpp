#pragma once

#include "chart/labels.hpp"
#include "chart/overlay.hpp"
#include "chart/threat_watch.hpp"
#include "model/document.hpp"

// What the chart draws, from the bottom up.
namespace warpline::gui {

/// The grid, minefields, hazards and warp wells.
void draw_terrain(QPainter& painter, const Viewport& view, const World& world);

/// Dims what lies beyond the seam of a wrapped map.
void draw_seam(QPainter& painter, const Viewport& view, const World& world);

/// Planets and ships, and as many of their names as there is room for.
void draw_things(QPainter& painter, const Viewport& view, const Document& document, LabelRoom& room);

enum class Emphasis { Ordered, Tentative };

/// The path, each turn's end, the waypoints and the true end.
void draw_voyage(QPainter& painter, const Viewport& view, const World& world, const Voyage& voyage,
                 Emphasis emphasis);
/// Keeps labels off those marks.
void reserve_voyage(LabelRoom& room, const Viewport& view, const World& world, const Voyage& voyage);

/// The legend's rows, and the scale. Each returns the area that it covers.
QRectF draw_legend(QPainter& painter, const Viewport& view, const std::vector<const Overlay*>& overlays,
                   const ThreatMap* threats, bool with_symbols);
QRectF draw_scale(QPainter& painter, const Viewport& view);

} // namespace warpline::gui
