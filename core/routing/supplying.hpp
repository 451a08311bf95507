#pragma once

#include "routing/terms.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"

namespace warpline::routing {

/// A search takes any load for granted. This gives the route the handovers that lead to its load from what
/// the ship has, and notes what is `missing` or has to stay aboard.
void supply(Option& route, const World& world, const Ship& in_game, const Terms& terms,
            const FuelAccount& account);

} // namespace warpline::routing
