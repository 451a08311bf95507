#pragma once

#include "warpline/units.hpp"

#include <optional>

namespace warpline {

/// Something that will or may harm a ship.
struct Danger {
    enum class Kind {
        Star,
        BlackHole,
        Debris,
        Radiation,
        NeutronNebula,
        Storm,
        Wormhole,
        Mines,
        Web,
        Explodes,
        MayExplode,
        Blast,
        Swarm
    };

    Kind kind = Kind::Mines;
    int source = 0;            ///< the id of the thing on the map, or of the ship that explodes
    bool fatal = false;        ///< the ship is lost if all goes as is most likely
    int strength = 0;          ///< voltage, crew and clans lost, or the highest safe warp
    std::optional<int> damage; ///< percent, as is most likely
    std::optional<int> worst_damage;
    std::optional<double> chance; ///< 0 to 1
    int turn = 1;
    int towed_ship = 0; ///< if it is that one's danger
};

} // namespace warpline
