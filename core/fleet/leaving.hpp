#pragma once

#include <map>
#include <string>

#include "fleet/warning.hpp"

namespace warpline {

/// By ship: its state, and the warnings that the player has chosen to leave while it is so. Plans store this.
using LeftAlone = std::map<int, std::string>;

bool is_left_alone(const LeftAlone& left, const Game& game, const Warning& warning);

/// Until the ship's place, orders or fuel change.
void leave_alone(LeftAlone& left, const Game& game, int ship_id, Concern concern);

} // namespace warpline
