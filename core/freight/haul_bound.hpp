#pragma once

#include "freight/market.hpp"

namespace warpline::freight {

/// No flight is faster than this: warp 9, and a warp well's pull at the end of each turn.
int fewest_turns_between(const World& world, const Ship& ship, Position from, Position to);

/// No runs of these ships bring more kilotons in these turns, if each flies its own loads from a planet that
/// can give them to one that wants them. It takes fuel for free and the way for clear.
Kilotons most_that_can_be_brought(const World& world, const Market& market,
                                  const std::vector<const Ship*>& ships, int turns);

} // namespace warpline::freight
