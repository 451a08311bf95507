#pragma once

#include "freight/stock_levels.hpp"
#include "turn/world.hpp"

#include <optional>
#include <vector>

namespace warpline {

/// An own planet, and what a plan does to it.
struct PlanetOutlook {
    const Planet* planet = nullptr; ///< in the world's game
    Goods stock;                    ///< as the game has it, before the plan's loads
    Goods in_the_end;               ///< once every course is flown
    Goods wanted;
    Goods kept;
    std::vector<int> ships;           ///< the player's, by rising id
    Kilotons fuel_drawn;              ///< by the plan's ships, in all turns
    Kilotons fuel_lacking;            ///< of what they need there
    std::optional<int> runs_short_in; ///< the first turn in which they do, from 1

    /// Of what it wants, once every course is flown.
    Goods lacking() const;
};

/// By rising id.
std::vector<PlanetOutlook> planet_outlooks(const World& world, const StockLevels& levels);

} // namespace warpline
