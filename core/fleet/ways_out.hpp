#pragma once

#include "fleet/patient.hpp"
#include "routing/terms.hpp"

namespace warpline {

/// For each of the ship's warnings, the fixes that `account` has the fuel for. Nothing is drawn yet, and no
/// ship is sent to help.
std::vector<WaysOut> find_ways_out(Patient& patient, const FuelAccount& account,
                                   const SearchControl& control);

/// Those that cure the warning come before those that lessen it, then those with which the ship still gets
/// there, and then the sooner. New orders have to save fuel that is worth them.
void put_best_first(std::vector<Fix>& fixes);

/// Beside a first fix that is safe and leaves nothing, a slower one has to save much fuel.
void drop_the_needless(std::vector<Fix>& fixes);

} // namespace warpline
