#pragma once

#include "solvers/enemy_reach.hpp"
#include "turn/world.hpp"

namespace warpline {

inline constexpr int most_threat_turns = 3;

struct ThreatQuestion {
    int turns = 1;
    std::vector<const Contact*> attackers; ///< the game's, such as `hostile_contacts`
    Warp top_warp{limits::warp};           ///< of the attackers
};

/// A foreign ship that can end a turn with an own planet or ship.
struct Attacker {
    const Contact* ship = nullptr;
    int turns = 1; ///< the first turn in which it can
    Approach by = Approach::Flight;
    Position at; ///< where that is
};

struct Threatened {
    int id = 0;
    std::string name;
    std::vector<Attacker> attackers; ///< at least one; the soonest first, and then the heaviest

    int turns() const { return attackers.front().turns; }
    Position position() const { return attackers.front().at; }
    /// Of the attackers that can be there in `turns()`.
    Kilotons first_mass() const;
};

/// It points into the world.
struct ThreatReport {
    int turns = 1;
    int foreign_ships = 0;           ///< that were asked about
    std::vector<Threatened> planets; ///< these two: the soonest first, and then by `first_mass`
    std::vector<Threatened> ships;
    std::vector<CellSet> cells; ///< where any attacker can be, for each turn
    Doubts doubts;
};

/// Own ships are taken where their orders will have put them in each turn. Turns after `most_threat_turns`
/// are left out of `cells` once they can add no attacker.
ThreatReport find_threats(const World& world, const ThreatQuestion& question);

/// A planet, ships or both, that the same attackers can get at in the same places.
struct Hotspot {
    const Threatened* planet = nullptr;
    std::vector<const Threatened*> ships;

    const Threatened& first() const { return planet != nullptr ? *planet : *ships.front(); }
};

/// The worst first. They point into the report.
std::vector<Hotspot> hotspots_of(const ThreatReport& report);

} // namespace warpline
