#pragma once

#include "advice/wishes.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"

namespace warpline {

/// What the option takes from each own planet, by its place.
std::map<Position, Kilotons> fuel_drawn_by(const Option& option);

/// Notes what the option asks of the player, how it fares by other readings of the game and, if the term
/// holds, each ship's way on.
void appraise(Option& option, const World& world, const FuelAccount& account, bool keeps_way_on);

/// Under which a way may be found that works by every reading, in place of one that `may_fail`.
Terms surer_than(const Option& option, Terms terms);

/// For options that were found under narrower terms than those in force.
void forget_bounds(std::span<Option> options);

} // namespace warpline
