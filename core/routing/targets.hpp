#pragma once

#include "routing/route.hpp"
#include "solvers/reach.hpp"

namespace warpline {

/// A planet or ship that can be reached, and how.
struct Target {
    int id = 0;
    std::string name;
    Position at;
    bool own = false;
    int turns = 1;
    TurnOrder first_order;
    Kilotons fuel_left;
};

struct Targets {
    std::vector<Target> found; ///< the soonest first, then by id
    bool complete = true;      ///< false if the search gave up on some
};

/// The planets among the cells of `next_turn` and, for more `turns`, those to which a route exists.
Targets planets_in_reach(const World& world, const Ship& ship, const Reach& next_turn, int turns,
                         Warp top_warp);

/// The player's ships that will end next turn among the cells of `next_turn`, or for more `turns` that can be
/// reached where they then are.
Targets ships_in_reach(const World& world, const Ship& ship, const Reach& next_turn, int turns,
                       Warp top_warp);

} // namespace warpline
