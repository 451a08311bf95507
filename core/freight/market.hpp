#pragma once

#include "freight/dispatcher.hpp"

#include <vector>

namespace warpline::freight {

/// A place that a haul can start from or call at.
struct Depot {
    Position at;
    const Planet* planet = nullptr;
    bool is_own = false;
    bool is_open = false; ///< to be flown to
    bool unloads = false; ///< this and the next: its base does so to every ship that arrives
    bool refuels = false;
    Goods supply; ///< beyond what it keeps. That of fuel is negative where it has less.
    Goods demand;
    Flags<Commodity> asked; ///< the wants that the player has named
    Kilotons fuel_kept;
    double way_home = 0; ///< in light years, to a planet with fuel to spare
};

/// What there is to be carried, as the account has it.
class Market {
public:
    /// With a depot for each own planet, each other that wants something, and each place of these ships.
    Market(const Dispatcher& dispatcher, const std::vector<const Ship*>& ships, bool shuns_enemies);

    std::vector<Depot> depots;

    int depot_at(Position at) const { return indices_.at(at); }
    /// After runs have been booked.
    void read_the_account();

private:
    const Dispatcher* dispatcher_;
    std::map<Position, int> indices_;
};

} // namespace warpline::freight
