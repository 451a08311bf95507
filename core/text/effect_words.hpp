#pragma once

#include "trips/side_effects.hpp"

#include <string>

namespace warpline {

/// "Ship 7 Mule gives 50 kt of fuel."
std::string effect_text(const World& world, const SideEffect& effect);

/// Leaves out a ship that only gets a part, as its orders are shown anyway.
std::vector<std::string> effect_lines(const World& world, const std::vector<SideEffect>& effects);

} // namespace warpline
