#pragma once

#include "game/game.hpp"

#include <map>
#include <utility>

namespace warpline {

/// What planets are to have, as far as the player has said so.
struct StockLevels {
    using ByPlanetAndGood = std::map<std::pair<int, Commodity>, Kilotons>;

    /// A freighter's own flight leaves this much fuel on a planet, unless it would be stuck there.
    static constexpr Kilotons fuel_left_by_a_flight{100};

    ByPlanetAndGood wants; ///< stocks to reach
    ByPlanetAndGood keeps; ///< stocks to leave

    /// The next two fill in the defaults. A planet keeps what it wants, so that nothing is carried to and
    /// fro.
    Kilotons wanted(const Game& game, const Planet& planet, Commodity good) const;
    Kilotons kept(const Game& game, const Planet& planet, Commodity good) const;

    bool operator==(const StockLevels&) const = default;
};

} // namespace warpline
