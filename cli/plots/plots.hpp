#pragma once

#include "routing/route.hpp"
#include "solvers/reach.hpp"
#include "solvers/warp_table.hpp"

// Each returns the text of an SVG file.
namespace warpline::cli {

std::string plot_anomalies(const std::vector<Offset>& anomalies, int size);
std::string plot_distance_curve(const std::vector<CurvePoint>& curve, std::string_view title);
std::string plot_reach(const World& world, const Reach& reach, std::string_view title);
std::string plot_routes(const World& world, const std::vector<Option>& routes, std::string_view title);

} // namespace warpline::cli
