#pragma once

#include "solvers/enemy_reach.hpp"
#include "trips/fleet_future.hpp"
#include "turn/world.hpp"

namespace warpline {

inline constexpr int most_threat_turns = 3;

struct ThreatQuestion {
    int turns = 1;
    std::vector<const Contact*> attackers; ///< the game's, such as `armed_enemies`
    Warp top_warp{limits::warp};           ///< of the attackers
    bool only_if_harmful = false;          ///< to that ship, by `can_harm`
};

/// The question of a player who asks for the armed enemies or, with `all`, for every foreign ship.
ThreatQuestion threat_question(const World& world, int turns, bool all);

/// Whether the enemy can do anything to the ship as a turn leaves it. It has to see a cloaked one. One
/// without fuel does not fight, and only Privateers and Crystals can capture it.
bool can_harm(const World& world, const Contact& enemy, const Ship& ship, const Standing& standing);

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

/// Where the armed enemies can be next turn. Threads can share it.
class EnemiesNextTurn {
public:
    explicit EnemiesNextTurn(const World& world);

    bool can_be_at(Position at) const { return cells_.contains(at); }
    /// Those that can end the turn with the ship and harm it, the heaviest first.
    std::vector<Attacker> attackers_of(const Ship& ship, const Standing& standing) const;

private:
    const World& world_;
    std::vector<const Contact*> enemies_;
    EnemyReach reach_;
    CellSet cells_;
};

/// Whether a freighter is in danger there: an armed enemy can get to it next turn, and no own base stands by.
bool is_exposed(const World& world, const EnemiesNextTurn& enemies, Position at);

/// A planet, ships or both, that the same attackers can get at in the same places.
struct Hotspot {
    const Threatened* planet = nullptr;
    std::vector<const Threatened*> ships;

    const Threatened& first() const { return planet != nullptr ? *planet : *ships.front(); }
};

/// The worst first. They point into the report.
std::vector<Hotspot> hotspots_of(const ThreatReport& report);

} // namespace warpline
