#pragma once

#include "solvers/cell_set.hpp"
#include "turn/world.hpp"

namespace warpline {

/// A ship whose move ends in the mouth may come out at any of the exits in the same turn.
struct Portal {
    CellSet mouth;
    CellSet exits;
};

/// The wormholes whose other end has been seen.
std::vector<Portal> wormhole_gates(const World& world);

/// The chunnels that the player's own ships open next turn, which take others along.
std::vector<Portal> own_chunnel_gates(const World& world);

CellSet exits_of(std::span<const Portal> gates, const CellSet& moved);

} // namespace warpline
