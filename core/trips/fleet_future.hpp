#pragma once

#include "turn/turn.hpp"

#include <map>
#include <vector>

namespace warpline {

/// For some own ships, by id: the orders of each turn from the next, after which they wait.
using OrdersByShip = std::map<int, std::vector<Orders>>;

/// Plays the whole fleet, turn after turn. Ships without planned orders keep those that they have.
class FleetFuture {
public:
    FleetFuture(const World& world, OrdersByShip planned);

    struct Place {
        Position at;
        Kilotons fuel;
        bool is_lost = false;
    };

    /// Plays another turn, and gives the place of each of the game's ships after it.
    const std::vector<Place>& advance();

private:
    Turn fleet_;
    OrdersByShip planned_;
    int turns_ = 0;
    std::vector<Place> places_;
};

} // namespace warpline
