#pragma once

#include "game/ship.hpp"
#include "turn/record.hpp"

#include <string>

namespace warpline {

/// What a robber takes, and whether that drains the victim.
std::string robbery_sentence(const Robbery& robbery);

/// With which loads a robber has room for all of its victims' fuel. Empty if it has none.
std::string draining_sentence(const Ship& robber);

} // namespace warpline
