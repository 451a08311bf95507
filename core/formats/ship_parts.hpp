#pragma once

#include "game/ship.hpp"

#include <string_view>

namespace warpline {

/// A ship's parts as game files list them: ids in the ship list, and counts.
struct ShipParts {
    int hull = 0;
    int engine = 0;
    int beam = 0;
    int beams = 0;
    int launcher = 0;
    int launchers = 0;
    int bays = 0;
};

/// Gives a loaded ship its design. An InputError, starting with `source`, if a part is not in the list or the
/// ship ends up too heavy.
void fit_out(Ship& ship, const ShipParts& parts, const ShipList& list, std::string_view source);

} // namespace warpline
