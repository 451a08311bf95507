#pragma once

#include "chart/chart.hpp"

namespace warpline::gui {

/// What is at a place, in one line.
QString describe_place(Chart& chart, const Document& document, Position place);

/// The same with a line for each thing, for a tooltip. Empty where there is only space.
QString list_place(const Scene& scene, Position place);

/// Offers the ships at a place, at a point of the chart.
void pop_up_ship_chooser(Chart& chart, Document& document, QPoint at, Position place);

/// Offers what can be done at a place, at a point of the chart.
void pop_up_place_menu(Chart& chart, Document& document, QPoint at, Position place);

std::vector<int> own_ships_at(const Game& game, Position place);

} // namespace warpline::gui
