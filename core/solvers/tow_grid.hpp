#pragma once

#include "solvers/towing.hpp"

#include <functional>

namespace warpline {

/// Samples of the outcome over fuel loads and towed masses, for a plot.
struct TowGrid {
    std::vector<Kilotons> loads;  ///< rising evenly from 0
    std::vector<Kilotons> masses; ///< the same
    std::vector<Outcome> outcomes;

    Outcome at(std::size_t load, std::size_t mass) const { return outcomes[load * masses.size() + mass]; }
};

/// How the ship's course ends with this load and this tow.
Outcome tow_outcome(const World& world, const Ship& ship, Kilotons load, Kilotons towed);

/// At most `side` samples each way, and every kiloton where that is enough. Empty if it is cancelled.
TowGrid tow_grid(const World& world, const Ship& ship, Kilotons most_load, Kilotons most_towed, int side,
                 const std::function<bool()>& cancelled = {});

} // namespace warpline
