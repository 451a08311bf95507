#pragma once

#include "routing/problem.hpp"
#include "routing/schedule.hpp"

// A route of several legs.

namespace warpline::routing {

/// One of its legs.
struct Part {
    Position from;
    Position to;
    int turn = 0; ///< of the route, in which it begins
    int turns = 0;
    Kilotons stock; ///< that the ship can take on at `from`, unless that is the route's start
    bool is_from_the_players_stop = false;

    Origin origin_in(const Problem& whole) const { return {from, whole.origin().turn + turn, turns}; }
};

/// For the least load with which the leg arrives as the route is to or, with `brought`, brings so much to
/// its stop. It may take all of the route's risk.
Terms terms_of_leg(const Problem& whole, Position to, int turns, std::optional<Kilotons> brought);

/// Gives the schedule of the part with that index, under these terms.
using SolveLeg = std::function<std::optional<Schedule>(std::size_t, const Terms&)>;

/// The legs in a row, still without a cost. They are solved from the last to the first, since each has to
/// bring what the next stop lacks. None if one of them has no schedule.
std::optional<Schedule> joined_legs(const Problem& whole, const std::vector<Part>& parts,
                                    const SolveLeg& solve);

} // namespace warpline::routing
