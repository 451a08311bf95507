#pragma once

#include "turn/world.hpp"

namespace warpline {

/// The orders with the code or the mission that this host demands for entering a wormhole.
Orders entering_wormhole(const World& world, Orders orders);

// PHost's formulas.

/// M ^ (WrmEntryPowerX100 / 100) / 2
double entry_radius(const WormholeSettings& settings, int mass);

/// stress + I + stress * I / 10, in percent, where stress = (m / M - 1)^2 for a ship heavier than M.
double odds_of_damage(Kilotons ship, int wormhole_mass, int instability);

} // namespace warpline
