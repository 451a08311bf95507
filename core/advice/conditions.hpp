#pragma once

#include "advice/wishes.hpp"

namespace warpline {

/// For each condition that the player has set, the terms without that one. The mine risk comes first.
std::vector<std::pair<Term, Terms>> without_each_condition(const Terms& asked);

} // namespace warpline
