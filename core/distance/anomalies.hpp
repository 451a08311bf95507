#pragma once

#include <warpline/units.hpp>

#include <functional>
#include <vector>

namespace warpline {

/// The cells with both sides below `size` at which `distance` is less than the true distance.
std::vector<Offset> find_anomalies(int size, const std::function<LightYears(Offset)>& distance);

} // namespace warpline
