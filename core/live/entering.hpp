#pragma once

#include "plans/checklist.hpp"

namespace warpline {

/// Why a ship's orders are left to the player.
struct HeldBack {
    enum class Cause {
        LaterWaypoints, ///< no add-on is known to change those
        Enemy,
        Obstacle,
        Partner, ///< its orders or goods go together with those of the ship `partner`
    };

    Cause cause = Cause::LaterWaypoints;
    int partner = 0;
};

/// A checklist in two parts. The first is a legal turn without the second, and each place balances in both.
struct Entering {
    Checklist by_click; ///< with one waypoint for each ship, and with all cautions and dangers
    Checklist by_hand;  ///< only the ships, and the obstacles
    std::map<int, HeldBack> held_back;
};

/// `list` is the checklist of `plan` for `game`.
Entering divide_for_entering(Checklist list, const Game& game, const Plan& plan, const Space& space);

} // namespace warpline
