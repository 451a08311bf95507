#pragma once

#include "fleet/audit.hpp"

namespace warpline {

/// For each doubt of this move that is a dispute, where the other side has the ship end.
std::vector<OtherReading> other_readings(const World& world, const Ship& ship, const TurnRecord& record);

} // namespace warpline
