#pragma once

#include "turn/world.hpp"

#include <vector>

namespace warpline {

/// By rising id. A ship that only has this turn's unloading left of its run is among them.
std::vector<int> idle_freighters(const World& world);

} // namespace warpline
