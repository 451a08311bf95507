#pragma once

#include "routing/leaps/leaps.hpp"
#include "routing/ship_model.hpp"
#include "trips/answer.hpp"

namespace warpline::routing {

/// The model for some terms. With leaps, nothing on the map is too far to matter.
ShipModel model_for(const World& world, const Ship& ship, const Terms& terms, const Leaps& leaps);

/// The cheapest route for each number of turns.
Answer search_routes(ShipModel& model, const Terms& terms, const Leaps& leaps, const FuelAccount& account,
                     const SearchControl& control);

} // namespace warpline::routing
