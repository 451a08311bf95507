#pragma once

#include "freight/tour.hpp"

#include <span>

namespace warpline::freight {

/// The same tours with the cargo shared out anew among them, by a flow of least cost for one good after
/// another. For one good that is the best there is. None if a ship could then not fly its tour. `market` is
/// without them.
std::optional<std::vector<Tour>> with_loads_shared(std::vector<Tour> tours, std::span<const Carrier> carriers,
                                                   Market market, std::span<const Commodity> goods);

/// That fill a hold, and that some depot wants.
std::vector<Commodity> cargo_wanted(const Market& market);

} // namespace warpline::freight
