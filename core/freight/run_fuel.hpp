#pragma once

#include "routing/ship_model.hpp"

#include <functional>
#include <span>
#include <vector>

// How much fuel a run needs in each turn. That is worked out from the end, since each leg has to bring what
// the next stop lacks.

namespace warpline::freight {

/// One turn's flight, with the cargo of its leg.
struct RunTurn {
    routing::ShipModel* model = nullptr;
    Position from;
    Steering steering;
    Position to;
    std::size_t leg = 0;
};

struct FuelNeeds {
    std::vector<Kilotons> leaving;  ///< in each turn, as far as the tank holds it
    std::vector<Kilotons> arriving; ///< before each turn, and after the last
    Kilotons lacking;
    std::size_t lacking_in = 0; ///< the first turn for which that is not to be had, or does not fit
};

/// `left` is what each turn has to end with, and `unloaded` what it brings besides. `supply` tells what can
/// be loaded before a turn, and `aboard` is all else that there is at the start.
FuelNeeds fuel_needs(std::span<const RunTurn> turns, std::span<const Kilotons> left,
                     std::span<const Kilotons> unloaded,
                     const std::function<Kilotons(Position, int turn)>& supply, Kilotons aboard);

} // namespace warpline::freight
