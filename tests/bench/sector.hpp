#pragma once

#include "support/dice.hpp"

#include <cmath>

namespace warpline::testing {

/// Planets at the density of the standard map, which has 500 in the square from (1000,1000) to (3000,3000).
inline std::vector<Position> seeded_planets(int count) {
    Dice dice(500);
    const int side = static_cast<int>(2000 * std::sqrt(count / 500.0));
    std::vector<Position> planets(count);
    for (Position& at : planets) {
        at = {1000 + dice.between(0, side), 1000 + dice.between(0, side)};
    }
    return planets;
}

} // namespace warpline::testing
