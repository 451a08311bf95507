#pragma once

#include "game/commodity.hpp"
#include "game/run.hpp"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// The part of a turn's orders that a search chooses.
struct Steering {
    Warp warp;
    Position waypoint;

    bool operator==(const Steering&) const = default;
};

/// A mission by the name that a player gives it.
struct MissionOrder {
    std::string name;                ///< "lay-mines", or "mission-77" for one that only an add-on knows
    int target = 0;                  ///< the ship that it acts on
    std::array<int, 2> parameters{}; ///< of an extended mission; they repeat the target

    bool operator==(const MissionOrder&) const = default;
};

/// What the player enters for a ship in one turn. The mission and the code stay unless it has new ones.
struct Step {
    Steering steering;
    std::optional<MissionOrder> mission;
    std::optional<std::string> friendly_code;
    std::vector<Handover> handovers;

    /// The next two tell in a later turn how far the ship has come, and what is loaded already.
    std::optional<Position> start;
    std::map<Commodity, Kilotons> loads; ///< aboard after the handovers
    std::optional<Position> stop;        ///< a waypoint of the player's own, at which this turn ends

    bool operator==(const Step&) const = default;
};

/// What its handovers put on the ship or, if negative, take off it.
inline Goods moved_in(const Step& step) {
    Goods moved;
    for (const Handover& handover : step.handovers) {
        moved[handover.commodity] += handover.amount;
    }
    return moved;
}

/// New orders for each turn, in place of standing ones.
struct Course {
    std::vector<Step> steps; ///< those still to be flown, this turn's first; never empty
    Position destination;
    int venture = 0;        ///< shared by courses that were planned together; 0 for one that stands alone
    std::optional<Run> run; ///< that the steps carry out

    bool operator==(const Course&) const = default;
};

} // namespace warpline
