#pragma once

#include "game/ship_list.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

/// What the rules need to know of a ship's parts, looked up once.
struct Design {
    int hull_id = 0; ///< 0 for a ship described by its mass alone
    int engine_id = 0;
    Kilotons hull_mass;
    Kilotons fittings; ///< beams and launchers, and whatever else of the mass is not itemised
    Kilotons tank;
    Kilotons hold;
    int hull_tech = 0;
    int engines = 0;
    int engine_tech = 0;
    FuelFactors factors;
    int beams = 0;
    int launchers = 0;
    int torpedo_type = 0; ///< 0 if it is not known
    int torpedo_cost = 0;
    int bays = 0;
    Abilities abilities;

    void set_hull(const Hull& hull);
    void set_engine(const Engine& engine);
    bool operator==(const Design&) const = default;
};

struct Cargo {
    Kilotons tritanium;
    Kilotons duranium;
    Kilotons molybdenum;
    Kilotons supplies;
    Kilotons clans;
    Kilotons ammunition; ///< torpedoes or fighters

    Kilotons minerals() const { return tritanium + duranium + molybdenum; }
    Kilotons total() const { return minerals() + supplies + clans + ammunition; }
    bool operator==(const Cargo&) const = default;
};

/// Missions by their effect on movement and mass. Readers resolve the host's numbers and race specials.
enum class Mission {
    Other, ///< has no such effect
    Tow,
    Intercept,
    Cloak, ///< Super Spy too
    CloakAndIntercept,
    LayMines,
    LayWebs,
    BuildFighters,
    BuildTorpedoes,
    SelfRepair,
    BeamUpFuel,
    BeamUpDuranium,
    BeamUpTritanium,
    BeamUpMolybdenum,
    BeamUpSupplies,
    Rob,
    Sweep,      ///< can scoop up torpedoes with the code msc
    Colonize,   ///< the ship is broken up if it is at a planet
    Training,   ///< holds the ship at warp 0
    Unmodelled, ///< may have such an effect, by rules or arguments that are not known
};

/// A mission as the game's files have it.
struct NumberedMission {
    int number = 0;
    std::string_view name; ///< "Hiss"; empty if it is not known
    bool operator==(const NumberedMission&) const = default;
};

/// Fuel that the player moves into a ship before the host runs or, if it is negative, out of it.
struct FuelTransfer {
    Kilotons amount;
    int partner = 0; ///< an own ship alongside, or 0 for the own planet below
    bool operator==(const FuelTransfer&) const = default;
};

/// All that a player tells one ship for one turn.
struct Orders {
    Warp warp;
    Position waypoint;
    std::vector<Position> later_waypoints;
    Mission mission = Mission::Other;
    int target = 0; ///< the ship to tow or intercept
    std::string friendly_code;
    Kilotons tow_mass; ///< a what-if load in tow, in place of a real ship
    FuelTransfer take_on;
    std::optional<NumberedMission> mission_in_game; ///< until another is set

    void set_mission(Mission chosen, int its_target = 0) {
        mission = chosen;
        target = its_target;
        mission_in_game.reset();
    }

    Position last_waypoint() const { return later_waypoints.empty() ? waypoint : later_waypoints.back(); }
    bool intercepts() const { return mission == Mission::Intercept || mission == Mission::CloakAndIntercept; }
    bool has_target() const { return mission == Mission::Tow || intercepts(); }
    bool operator==(const Orders&) const = default;
};

/// The part of a turn's orders that a search chooses.
struct Steering {
    Warp warp;
    Position waypoint;
    bool operator==(const Steering&) const = default;
};

/// A foreign ship that was on the tow beam last turn, and is taken to be still there.
struct HeldContact {
    int id = 0;
    Kilotons mass;
    bool operator==(const HeldContact&) const = default;
};

/// Goods that have left the hold, and reach another ship before movement.
struct Transfer {
    int to_ship = 0;
    Kilotons fuel;
    Cargo cargo;

    bool operator==(const Transfer&) const = default;
};

/// A ship of which everything is known.
struct Ship {
    int id = 0;
    std::string name;
    Design design;
    Position position;
    Kilotons fuel;
    Cargo cargo;
    int money = 0;
    int damage = 0; ///< percent
    Orders orders;
    Transfer transfer;
    HeldContact held;
    std::optional<Kilotons> reported_mass; ///< when the host finished, before the player moved any cargo

    Kilotons dry_mass() const { return design.hull_mass + design.fittings + cargo.total(); }
    /// Solvers bound their search with made-up ships that carry more fuel than they weigh.
    Kilotons mass() const { return std::max(dry_mass() + fuel, 0_kt); }
    bool can(Ability ability) const { return design.abilities.has(ability); }
    bool operator==(const Ship&) const = default;
};

/// Another player's ship, as scanners show it.
struct Contact {
    int id = 0;
    int owner = 0;
    std::string name;
    Position position;
    Kilotons mass;
    std::optional<int> hull_id;
    std::optional<Warp> warp;
    std::optional<int> heading; ///< degrees clockwise from north
};

} // namespace warpline
