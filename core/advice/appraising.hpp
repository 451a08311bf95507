#pragma once

#include "trips/account.hpp"
#include "trips/answer.hpp"

namespace warpline {

/// What the option takes from each own planet, by its place.
std::map<Position, Kilotons> fuel_drawn_by(const Option& option);

/// Notes what the option asks of the player and, if the term holds, each ship's way on.
void appraise(Option& option, const World& world, const FuelAccount& account, bool keeps_way_on);

} // namespace warpline
