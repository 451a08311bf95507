#pragma once

#include "solvers/reach.hpp"
#include "solvers/threats.hpp"

namespace warpline {

struct ReachQuestion {
    ReachOptions options;
    const Contact* foreign = nullptr; ///< asked about in place of an own ship, at its worst
    bool fuel_is_known = true;        ///< otherwise it is taken to be no object
    std::optional<int> turns;         ///< for planets and ships that take more than one
};

/// A planet or ship that can be reached, and how.
struct Target {
    int id = 0;
    std::string name;
    Position at;
    int turns = 1;
    std::optional<Steering> first_order;      ///< not always known for a foreign ship
    std::optional<std::string> friendly_code; ///< where it has to change
    Kilotons fuel_left;
    std::optional<Approach> by; ///< for a foreign ship
};

struct Targets {
    std::vector<Target> found; ///< the soonest first, then by id
    bool complete = true;      ///< false if the search gave up on some
};

struct ReachSurvey {
    Reach reach;
    OrderChanges changes; ///< that the cells need besides warp and waypoint
    Targets planets;      ///< for a foreign ship, only the player's
    Targets ships;        ///< for a foreign ship, the player's where they are in that turn
    Doubts doubts;
    /// Those that a foreign ship gets to only by a chunnel or wormhole. `reach` has them with warp 0.
    int cells_beyond_gates = 0;
};

/// `ship` is not looked at if the question is about a foreign one. An InputError for a question that has no
/// answer.
ReachSurvey survey_reach(const World& world, const Ship& ship, const ReachQuestion& question);

} // namespace warpline
