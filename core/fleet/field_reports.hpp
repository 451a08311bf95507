#pragma once

#include "turn/world.hpp"

// What becomes of each minefield, and what one ship could do about them.

namespace warpline {

struct FieldReport {
    Field now;                 ///< without units, if it is still to be laid
    Field next;                ///< when ships move next turn; without units, if it is gone
    std::vector<Sweep> sweeps; ///< this and the next two: next turn
    std::vector<Laying> layings;
    int countermined = 0;

    /// If the sweepers keep to their orders, and nobody lays more beyond the forecast.
    std::optional<int> turns_until_gone;
};

/// By rising id, and then those that are laid next turn.
std::vector<FieldReport> report_fields(const World& world);

/// What the ship would take next turn on the mission Mine Sweep, after the ships that come before it.
std::vector<Sweep> sweeps_by(const World& world, Ship ship);

/// A field that one ship makes or widens where it is.
struct LayingNeed {
    Kilotons torpedoes;
    Field laid;                  ///< before it decays
    bool is_wide_enough = false; ///< otherwise the field is as wide as it can get
};

/// The fewest torpedoes for a field of this radius, whatever the ship has aboard.
LayingNeed torpedoes_for(const World& world, Ship ship, LightYears radius);

} // namespace warpline
