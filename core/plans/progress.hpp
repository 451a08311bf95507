#pragma once

#include "plans/ship_edit.hpp"

// How far a ship has come with what a plan of an earlier turn had for it.
namespace warpline {

struct CourseProgress {
    enum class Kind {
        Flown,       ///< or there was no course
        LikelyFlown, ///< the ship is elsewhere by now, but has had the time to get there and on
        NotEntered,  ///< there was no course, and the ship still has the orders that were to be replaced
        OnCourse,
        Drifted, ///< so near its course that the rest may still do
        OffCourse,
    };

    Kind kind = Kind::Flown;
    ShipEdit rest;        ///< for this turn, with what the plan has left the ship as `replaces`
    Position expected_at; ///< by now
    int turns_late = 0;
};

/// `turns` have passed since `edit` was made. A ship that waits at one place for several turns is taken to be
/// `turns_late` there, as the others of its venture are.
CourseProgress progress_of(const ShipEdit& edit, const Ship& ship, const Game& game, int turns,
                           int turns_late = 0);

/// A waypoint at the destination, in place of steps that hold only for their own places.
ShipEdit heading_straight_on(const ShipEdit& rest);

} // namespace warpline
