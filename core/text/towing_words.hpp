#pragma once

#include "solvers/towing.hpp"

namespace warpline {

/// The answer of tow_masses, in sentences. The first one stands alone.
std::vector<std::string> describe_tows(const World& world, const Ship& ship, const ArrivalSets& sets);

/// The same for fuel_loads.
std::vector<std::string> describe_loads(const World& world, const Ship& ship, std::optional<MassRange> towed,
                                        const ArrivalSets& sets);

} // namespace warpline
