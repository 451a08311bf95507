#pragma once

#include "fleet/patient.hpp"

namespace warpline {

/// The fixes that change an order or two, and leave the ship its way.
WaysOut order_fixes(Patient& patient, const Warning& warning, const FuelAccount& account);

/// What the ship has to load, at the least, to arrive as it is ordered. None if a full tank is too little.
std::optional<Kilotons> fuel_lacking(const World& world, const Ship& ship);

} // namespace warpline
