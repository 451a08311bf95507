#pragma once

#include "trips/party.hpp"
#include "turn/passage.hpp"

namespace warpline {

/// A place where a ship can end its turn, and the orders that take it there with the most fuel.
struct ReachCell {
    Position at;
    Position waypoint;
    Warp warp;
    Kilotons fuel_left;
    /// Travelling and StopsShort mark cells that the ship gets to only on its way to a farther waypoint.
    Outcome outcome = Outcome::Arrives;
};

struct ReachOptions {
    std::optional<Warp> warp;  ///< any if not given
    bool arrive_empty = false; ///< only orders that leave the tank empty
    /// Only orders that end at one place with an empty tank, whichever of these masses is in tow.
    std::optional<MassRange> victims;
};

class Reach {
public:
    /// `space` must outlive this.
    Reach(const Space& space, Position origin, int radius);

    Position origin() const { return origin_; }
    /// In no particular order.
    const std::vector<ReachCell>& cells() const { return cells_; }
    const ReachCell* find(Position at) const;

    /// Keeps the cell if it is new, or better than the one known.
    void offer(const ReachCell& cell);

    /// False if a phase could give moves that the waypoints tried do not.
    bool is_proven() const { return is_proven_; }
    void withdraw_proof() { is_proven_ = false; }

private:
    std::size_t slot(Position at) const;
    const ReachCell* find_in(std::size_t slot, Position at) const;

    const Space* space_;
    Position origin_;
    int radius_;
    bool is_proven_ = true;
    std::vector<int> latest_; ///< for each slot, the number of cells when it last got one
    std::vector<ReachCell> cells_;
};

/// Every cell that some waypoint leads to next turn.
Reach reach(const World& world, const Ship& ship, const ReachOptions& options = {});

/// The party that those cells are for, with what has to be changed besides warp and waypoint.
Party reaching_party(const World& world, const Ship& ship, const ReachOptions& options);

/// The doubts that could add a cell or take one away: those of the cells on the rim, and of planets.
Doubts doubts_about_reach(const World& world, const Ship& ship, const Reach& reach,
                          const ReachOptions& options);

/// Those of its hull or, if that is not known, all that let a ship get farther.
Abilities worst_case_abilities(const World& world, const Contact& contact);

/// The most that a foreign ship could be: fuel to spare, warp 9, and every ability that its hull may have.
/// It has no id, so the orders of the player's ships do not bear on it.
Ship worst_case_ship(const World& world, const Contact& contact);

/// That ship's reach, by flight or by hyperjump. EnemyReach has chunnels and later turns.
Reach worst_case_reach(const World& world, const Contact& contact, std::optional<Warp> warp = {});

} // namespace warpline
