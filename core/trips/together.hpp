#pragma once

#include "trips/trip.hpp"

#include <span>
#include <vector>

namespace warpline {

/// A ship's part in a plan for several.
struct Assignment {
    Ship ship;                  ///< with the fuel that it has when the first turn's orders are sent
    std::vector<Orders> orders; ///< one for each turn
};

/// Plays the ships' orders turn by turn, together with all others that bear on them, and gives a trip for
/// each. A ship whose orders have run out waits where it is. `changes` are made first, to any ship.
///
/// Fuel that a ship has beyond the game's has left the own planet below, as far as the others have not given
/// it.
std::vector<Trip> replay_together(const World& world, std::span<const Assignment> assignments,
                                  const OrderChanges& changes = {});

} // namespace warpline
