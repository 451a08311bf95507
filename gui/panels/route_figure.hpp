#pragma once

#include "look/plot.hpp"
#include "routing/route.hpp"

namespace warpline::gui {

/// Turns against fuel. `routes` is not empty, and `choose` gets the index of the one that is clicked.
Figure route_figure(const std::vector<Option>& routes, int chosen, std::function<void(int)> choose);

} // namespace warpline::gui
