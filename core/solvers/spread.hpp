#pragma once

#include "solvers/cell_set.hpp"
#include "turn/collision.hpp"

#include <span>

namespace warpline {

/// Each cell that one of `steps` leads to from a cell of `from`, by a path that touches none of `zones`.
///
/// A wrapped map can be so small that one path passes two copies of a zone. Such a zone stops nothing.
CellSet spread(const Space& space, const CellSet& from, const CellSet& steps, std::span<const Zone> zones);

} // namespace warpline
