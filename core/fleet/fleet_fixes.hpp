#pragma once

#include "fleet/forecast.hpp"

namespace warpline {

/// Gives the warnings of one ship their fixes, as if no other ship needed fuel.
void fix_ship(const World& world, const Ship& ship, const Trip& trip, std::vector<Warning>& warnings);

/// Gives all warnings their fixes, so that one for each ship can be applied together. `trips` has those of
/// the ships with warnings.
void fix_fleet(const World& world, std::vector<ShipForecast>& forecasts, const std::vector<Trip>& trips);

} // namespace warpline
