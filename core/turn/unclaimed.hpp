#pragma once

#include "turn/features.hpp"

namespace warpline {

/// A feature of this game that no phase plays in full.
struct Unclaimed {
    const Feature* feature = nullptr;
    FeatureRow row;
    std::vector<Position> bearers; ///< where the ships in sight are that have the hull function
};

/// `game` must outlive the list.
std::vector<Unclaimed> unclaimed_in(const Game& game);

} // namespace warpline
