#pragma once

#include "turn/passage.hpp"

// What a game's files leave open: the host, its settings, and the step of an old HOST.

namespace warpline {

std::map<Doubt, std::unique_ptr<const World>> rivals_of(const World& world);

/// Whether an old HOST, whose step may be 1 ly off, could end the move elsewhere.
bool hangs_on_the_step(const World& world, const Landing& landing);

/// Whether the move ends at the same place by every reading, if the fuel suffices.
bool is_sure(const World& world, const Landing& landing);

} // namespace warpline
