#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// What visible enemies leave of the ways to the destination, if fuel is no object. Turns count from the
/// problem's origin, and no enemy stands in the way of a request that does not ask to be safe.
///
/// An enemy that catches up with a ship can follow it to its destination, unless the ship is the faster. So
/// there are ways round only for a gravitonic ship.
class SafeWays {
public:
    explicit SafeWays(Problem& problem) : problem_(problem) {}

    /// Whether an enemy can be at the destination after this many turns, and so after any more.
    bool is_too_late(int turns) const;

    /// Whether that is so only because enemies are not followed for so long.
    bool is_beyond_sight(int turns) const;

    /// The most turns, between these two, that are not too late.
    int last_in_time(int least, int most) const;

    /// Whether a route of this many turns along the straight way could end one where an enemy can be.
    bool is_straight_way_threatened(int turns) const;

    /// True only if no route of this many turns is safe.
    bool rules_out(int turns);

    /// A safe place for the end of each turn. None if the straight way is safe, or no way is.
    std::optional<Itinerary> way_round(int turns);

private:
    const CellSet& places_after(int turns);
    std::optional<Position> place_before(Position at, int turn);

    Problem& problem_;
    std::optional<FreeMoves> moves_;
    std::deque<CellSet> places_; ///< by turn: where the ship can be, having been safe so far
};

/// For a search that has found no route: whether enemies hinder one that the fuel might allow.
bool enemies_bar_the_way(Problem& problem);

} // namespace warpline::routing
