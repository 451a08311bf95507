#pragma once

#include "look/plot.hpp"
#include "solvers/tow_grid.hpp"
#include "solvers/warp_table.hpp"

namespace warpline::gui {

/// Fuel load against towed mass, with the ship's own load and the victims' range marked.
Figure tow_figure(const TowGrid& grid, Kilotons load, MassRange victims);

/// Distance moved against waypoint distance, with the ship's own waypoint marked.
Figure curve_figure(const std::vector<CurvePoint>& curve, double own_distance);

} // namespace warpline::gui
