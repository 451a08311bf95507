#pragma once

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

private:
    std::size_t slot(Position at) const;
    const ReachCell* find_in(std::size_t slot, Position at) const;

    const Space* space_;
    Position origin_;
    int radius_;
    std::vector<int> latest_; ///< for each slot, the number of cells when it last got one
    std::vector<ReachCell> cells_;
};

/// Every cell that some waypoint leads to next turn.
Reach reach(const World& world, const Ship& ship, const ReachOptions& options = {});

/// Adds the cells of one warp for a ship that is ready to move.
void add_cells(Reach& reach, const World& world, const Departure& ship, Warp warp, bool only_empty);

/// The doubts about the orders for one cell.
Doubts doubts_about_cell(const World& world, const Ship& ship, const ReachCell& cell,
                         const ReachOptions& options);

/// The doubts that could add a cell or take one away: those of the cells on the rim, and of planets.
Doubts doubts_about_reach(const World& world, const Ship& ship, const Reach& reach,
                          const ReachOptions& options);

/// The most that a foreign ship could be: fuel to spare, warp 9, and every ability that its hull may have.
Ship worst_case_ship(const World& world, const Contact& contact);

/// That ship's reach, by flight or by hyperjump.
Reach worst_case_reach(const World& world, const Contact& contact, std::optional<Warp> warp = {});

} // namespace warpline
