#pragma once

#include "warpline/units.hpp"

#include <map>
#include <vector>

namespace warpline {

class World;

/// What the fleet does next turn that bears on any ship which happens to end at the same place.
struct Preview {
    /// On the fuel of a planet whose starbase refuels.
    struct Claim {
        int ship = 0;
        Kilotons beamed_up; ///< before the move
        Kilotons wanted;    ///< from the base
    };

    std::map<Position, std::vector<Claim>> claims;
    /// What a ship gets from a base that loads torpedoes.
    struct Torpedoes {
        int ship = 0;
        int type = 0;
        Kilotons count;
    };
    std::multimap<Position, Torpedoes> torpedoes;

    std::multimap<Position, int> explosions; ///< of glory devices
};

/// Plays the fleet's turn only if there is anything of the kind. The world needs no preview of its own yet.
Preview preview_of(const World& world);

} // namespace warpline
