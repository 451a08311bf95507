#pragma once

#include "turn/world.hpp"

#include <string>

// The line under a result that says what it was worked out for.
namespace warpline::cli {

/// "HOST" or, in a game, "PHost (util7.dat names PHost 4.1h)".
std::string host_text(const Game& game);

/// "HOST; Transwarp Drive; 370 kt with 3 kt of fuel; from (0,0)"
std::string situation(const World& world, const Ship& ship, bool with_fuel = true);

} // namespace warpline::cli
