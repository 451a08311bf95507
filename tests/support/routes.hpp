#pragma once

#include "routing/route.hpp"

namespace warpline::testing {

/// One search of a RouteFinder, without the advice and without the supply.
inline Answer find_routes(const World& world, const Ship& ship, const Terms& terms,
                          const SearchControl& control = {}) {
    return RouteFinder(world, ship, terms).search(terms, control);
}

} // namespace warpline::testing
