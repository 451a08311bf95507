#pragma once

#include "game/ship_list.hpp"

namespace warpline {

/// The game's standard ship list, from the tables that are compiled in.
const ShipList& standard_ship_list();

} // namespace warpline
