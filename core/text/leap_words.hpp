#pragma once

#include "base/error.hpp"
#include "routing/route.hpp"

namespace warpline {

/// Whether the route has a jump, a chunnel or a wormhole.
bool has_leaps(const Route& route);

/// "code HYP": what has to be entered in that turn, besides warp and waypoint.
std::string orders_to_enter(const Ship& ship, const Route& route, std::size_t turn);

/// The orders for the ends of the route's chunnel.
std::vector<std::string> chunnel_lines(const World& world, const Route& route);

/// "With one jump it takes 1 turn and burns 50 kt." and what to allow for that.
std::string shortcut_note(const Route& shortcut, FieldSpelling spelling);

} // namespace warpline
