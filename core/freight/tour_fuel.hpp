#pragma once

#include "freight/tour.hpp"

namespace warpline::freight {

/// The rough twin of a run's fuel. Notes what the tour draws at each stop, and cuts its deliveries of fuel to
/// what the tank can bring. Returns the burn, or none if the ship cannot even fly it and keep its way on.
std::optional<Kilotons> fuel_the_tour(Tour& tour, const Carrier& carrier, const Market& market);

} // namespace warpline::freight
