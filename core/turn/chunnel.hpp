#pragma once

#include "game/ship.hpp"

namespace warpline {

/// By their hulls alone.
bool is_chunnel_target(const Ship& opener, const Ship& mate);

/// The opener's friendly code.
std::string chunnel_code(int mate_id);

} // namespace warpline
