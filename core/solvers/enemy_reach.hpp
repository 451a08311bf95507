#pragma once

#include "base/limits.hpp"
#include "solvers/foreign_chunnels.hpp"
#include "solvers/free_moves.hpp"
#include "solvers/gates.hpp"

#include <array>
#include <deque>

namespace warpline {

/// What it takes to get somewhere. Each may be mixed with those before it, and a flight may use a wormhole.
enum class Approach { Flight, Jump, Chunnel };

/// Where a foreign ship can be after some turns.
struct Territory {
    CellSet cells;
    std::array<CellSet, 3> by_approach; ///< each cell is in one

    /// The least that it takes to be there.
    std::optional<Approach> approach(Position at) const;
    /// Cells that it has already keep their approach.
    void add(Approach approach, const CellSet& found);
};

/// The visible ships of the players who are not friends, if their hulls can mount a weapon or are not known.
std::vector<const Contact*> armed_enemies(const World& world);

std::vector<const Contact*> all_contacts(const World& world);

/// Every cell at which some foreign ships can be, turn after turn. Each is taken at its worst: see
/// `worst_case_ship`. A ship can wait, so its cells only ever grow.
class EnemyReach {
public:
    enum class Detail {
        EachShip,
        OnlyAll, ///< ships that move alike are followed as one even from different places
    };

    /// `ships` are the game's. Others that could open a chunnel for them are followed too, at warp 9.
    EnemyReach(const World& world, std::span<const Contact* const> ships, Detail detail,
               Warp top_warp = {limits::warp});

    /// Adds a turn. At first the ships are where they were seen.
    void advance();

    /// Where any of the ships can be now.
    CellSet cells() const;

    /// For one of the ships. Needs Detail::EachShip.
    const Territory& territory_of(const Contact& ship) const {
        return rovers_[rover_of_.at(ship.id)].territory;
    }

private:
    /// One ship, or several that move alike.
    struct Rover {
        int id = 0; ///< of the first
        const FreeMoves* moves = nullptr;
        bool is_asked_for = false;
        Territory territory;
    };

    const FreeMoves& moves_of(const Contact& ship, Warp top_warp);
    Territory moved_on(const Rover& rover) const;
    CellSet with_wormholes(CellSet moved) const;

    const World& world_;
    ForeignChunnels chunnels_;
    std::vector<Portal> wormholes_;
    std::vector<Portal> own_chunnels_;
    std::map<std::tuple<bool, bool, Warp>, FreeMoves> moves_; ///< by gravitonic, hyperdrive and top warp
    std::vector<Rover> rovers_;
    std::map<int, std::size_t> rover_of_; ///< by ship
};

/// Answers whether an armed enemy can be at a place by some turn. Later turns are worked out when they are
/// first asked about, so threads cannot share it.
class EnemyZones {
public:
    /// After this many turns an enemy is taken to be anywhere.
    static constexpr int exact_turns = 40;

    explicit EnemyZones(const World& world);

    /// None is in sight.
    bool empty() const { return by_turn_.front().empty(); }

    /// `at` lies inside the map, and turn 1 is the next.
    bool can_be_at(Position at, int turn);

    /// For a turn up to `exact_turns`.
    const CellSet& cells_by(int turn);

private:
    EnemyReach reach_;
    std::deque<CellSet> by_turn_;
};

} // namespace warpline
