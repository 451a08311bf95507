#pragma once

#include "base/error.hpp"
#include "routing/route.hpp"

namespace warpline {

/// Whether the route has a jump, a chunnel or a wormhole.
bool has_leaps(const Option& route);

/// "code HYP": what has to be entered for the step, besides warp and waypoint.
std::string orders_to_enter(const Step& step);

/// Those that the route gives orders to, the opener first.
std::vector<const Ship*> chunnel_ends_of(const Option& route);

/// The orders for the ends of the route's chunnel.
std::vector<std::string> chunnel_lines(const World& world, const Option& route);

/// "With one jump it takes 1 turn and burns 50 kt." and what to allow for that.
std::string shortcut_note(const Option& shortcut, FieldSpelling spelling);

} // namespace warpline
