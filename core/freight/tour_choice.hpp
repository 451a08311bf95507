#pragma once

#include "freight/tour.hpp"

#include <functional>
#include <span>

namespace warpline::freight {

/// A tour for each carrier, so that together they are worth the most that is found. `goes_on` gets the share
/// that is done, and ends the search by returning false.
std::vector<Tour> choose_tours(std::span<const Carrier> carriers, const Market& market, int most_turns,
                               const std::function<bool(double)>& goes_on);

} // namespace warpline::freight
