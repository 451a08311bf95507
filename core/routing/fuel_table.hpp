#pragma once

#include "routing/move_set.hpp"
#include "routing/vessel.hpp"

namespace warpline::routing {

/// The fuel after a move that is paid in full. None if it cannot be, or if only a ramscoop refills a dry
/// tank.
std::optional<Kilotons> fuel_after_paying(const World& world, const Departure& ship, const Passage& passage);

/// The most fuel that a hop of each ring can leave, if the ship may first throw some overboard.
///
/// Fuel is mass, so a ship with one kiloton more can end a turn with less. Allowing it to dump fuel makes
/// more never worse, which gives true bounds. For the least load it even loses nothing: one kiloton more at
/// the start leaves at most one more at the end, so the least load that leaves enough leaves exactly that,
/// and dumps none.
class FuelTable {
public:
    struct Entry {
        Kilotons left{-1}; ///< negative if the ring is out of reach
        Kilotons kept;     ///< of the fuel at the start
    };

    FuelTable(Vessel& vessel, const MoveSet& moves) : vessel_(vessel), moves_(moves) {}

    Vessel& vessel() const { return vessel_; }
    const MoveSet& moves() const { return moves_; }

    /// One entry for each ring.
    const std::vector<Entry>& row(int turn, Kilotons fuel);

private:
    Vessel& vessel_;
    const MoveSet& moves_;
    std::map<int, std::deque<std::vector<Entry>>> rows_by_stage_;
};

} // namespace warpline::routing
