#pragma once

#include <warpline/units.hpp>

namespace warpline {

/// The true distance, rounded down.
LightYears whole_distance(Offset offset);

/// The distance that HOST bills, which at some whole distances is one less: (3,0) gives 2.
/// Both throw std::invalid_argument for a side beyond 100,000 light years.
LightYears host_distance(Offset offset);

} // namespace warpline
