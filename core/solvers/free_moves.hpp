#pragma once

#include "solvers/cell_set.hpp"
#include "turn/collision.hpp"
#include "turn/passage.hpp"

#include <map>
#include <mutex>

namespace warpline {

/// Where the warp wells put the ships that stop in them after one kind of move.
class WellMap {
public:
    WellMap(const World& world, const Passage& move);

    CellSet ends_of(const CellSet& stops) const;

private:
    struct Pull {
        int y = 0;
        CellRun from;
        Position to;
    };

    CellSet pulled_;
    std::vector<Pull> pulls_; ///< by row
};

/// One turn of a ship with fuel to spare, from any number of cells at once. Its steps and the wells' pulls
/// are found by asking the turn's own rules. Threads can share it.
class FreeMoves {
public:
    /// Of `abilities`, the gravitonic drive and the hyperdrive count. No path touches one of `zones`.
    FreeMoves(const World& world, Abilities abilities, Warp top_warp, std::vector<Zone> zones);

    /// At any warp, or by staying.
    CellSet by_flight(const CellSet& from) const;
    /// Empty for a ship that cannot jump.
    CellSet by_jump(const CellSet& from) const;

    /// Where a flight at the top warp can stop, before wells and without a neutron star's help.
    CellSet stops_from(const CellSet& from) const;

private:
    /// The part of the neutron stars' haloes from which a ship flies equally far.
    struct Boost {
        CellSet starts;
        int permille = 0;
        mutable std::once_flag is_known;
        mutable CellSet steps;
    };

    void find_boosts();

    const World& world_;
    Warp top_warp_;
    std::vector<Zone> zones_;
    Departure flier_;
    CellSet flights_; ///< the steps of the lower warps are among those of the top one
    CellSet creeps_;  ///< at warp 1, which no well acts on
    CellSet jumps_;
    WellMap wells_;
    std::optional<WellMap> jump_wells_;
    std::map<LightYears, Boost> boosts_;
    CellSet haloes_;
};

} // namespace warpline
