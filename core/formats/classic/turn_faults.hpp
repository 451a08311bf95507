#pragma once

#include "formats/classic/turn_records.hpp"

namespace warpline {

/// What a host would reject in the orders that make `after` of the records that it sent: a changed value that
/// is out of range, or a place where goods have appeared. Where the map is in doubt, only the ranges are
/// checked. The costs of building are not known, so minerals, supplies and money may always fall.
std::vector<TurnFault> faults_of(const TurnRecords& turn, const Units& after, const Game& game);

} // namespace warpline
