#pragma once

#include "trips/trip.hpp"

namespace warpline {

/// One line for each step of the host's arithmetic in this turn, with its numbers.
std::vector<std::string> explain(const World& world, const TurnRecord& turn);

} // namespace warpline
