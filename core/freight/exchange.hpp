#pragma once

#include "game/game.hpp"

// What the orders of a stop move. Fuel is left to the run, since the ship flies on it too.

namespace warpline::freight {

/// Onto the ship or, if negative, off it, where the planet can give what is `there`. Unloading comes first,
/// and then the loads with an amount. Those that ask for all share the rest of the hold evenly.
Goods exchange(const CargoOrders& orders, const Ship& ship, const Goods& there);

/// The sum of the amounts that the orders load, or unload, of the fuel. It has no limit if one asks for all.
Kilotons fuel_ordered(const CargoOrders& orders, bool loads);

/// What an order with an amount has not been able to move.
struct Shortage {
    Position at;
    CargoOrder order;
    Kilotons moved;
};

std::vector<Shortage> shortages_of(const Run& run);

} // namespace warpline::freight
