#pragma once

#include "groups/group.hpp"
#include "routing/move_set.hpp"

namespace warpline::groups {

// Flights that take no search. Each keeps clear of perils and within the group's risk, and is empty if there
// is none.

enum class Straight {
    FewestOrders, ///< at a warp that needs no waiting, and if it can be at the one that the ship has
    OneWarp,      ///< the cheapest
    TwoWarps,     ///< the cheapest, with a change to a lower one if that helps
};

/// Aimed at the goal throughout.
std::vector<Steering> straight_flight(const Group& group, const Transit& transit, Straight how);

/// The cheapest single move, whatever the ship weighs. Only if it `is_careful` does it mind the dangers.
std::optional<Steering> cheapest_hop(const Group& group, const Transit& transit,
                                     const routing::MoveSet& moves, bool is_careful);

} // namespace warpline::groups
