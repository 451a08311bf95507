#pragma once

#include "fleet/patient.hpp"

namespace warpline {

/// The ship or one nearby sweeps the fields that are in the way. The ship may wait for that, or for those
/// that sweep already, and then flies as it is ordered.
std::optional<Fix> sweep_first(Patient& patient, const Warning& warning, const FuelAccount& account);

} // namespace warpline
