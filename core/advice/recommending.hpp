#pragma once

#include "advice/wishes.hpp"

namespace warpline {

/// The one that a player would take of these appraised options, even if its risk is too high. Null if each
/// lacks fuel or harms another ship.
const Option* best_of(std::span<const Option> options, const Wishes& wishes);

/// Gives the answer its recommendation, or else its nearest option. That may be one of the `others`, which
/// searches under other terms have found. Of those it also lists each that offers something of its own.
/// All are appraised, and are played here for what they do to the ships that were not `asked` about.
void recommend(Answer& answer, std::vector<Option> others, const World& world, const Wishes& wishes,
               const std::set<int>& asked);

} // namespace warpline
