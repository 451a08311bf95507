#pragma once

#include "base/limits.hpp"
#include "game/commodity.hpp"
#include "game/course.hpp"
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
    int beam_type = 0;
    int true_owner = 0; ///< of a ship under PHost's remote control, which the host plays as that player's

    bool is_armed() const { return beams > 0 || launchers > 0 || bays > 0; }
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

inline constexpr std::array cargo_kinds{&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum,
                                        &Cargo::supplies,  &Cargo::clans,    &Cargo::ammunition};

/// What lies on a planet.
struct Stock {
    Kilotons fuel;
    Kilotons tritanium;
    Kilotons duranium;
    Kilotons molybdenum;
    Kilotons supplies;
    Kilotons clans;
    Kilotons money; ///< megacredits

    bool operator==(const Stock&) const = default;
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
    BeamUpClans,
    BeamUpGoods, ///< those that a command names
    Rob,
    Sweep,      ///< can scoop up torpedoes with the code msc
    Colonize,   ///< the ship is broken up if it is at a planet
    Training,   ///< holds the ship at warp 0
    Anchored,   ///< the same, by a mission of Planets.nu
    CallToHive, ///< the same, and it cannot be towed
    EnterWormhole,
    LayHiddenMines,
    Scoop,
    GatherTorpedoes, ///< this and the next: built from the planet's stock
    GatherFighters,
    GiveTorpedoes, ///< this and the next two: to the target
    GiveFighters,
    RepairShip,
    SendFighters,
    ReceiveFighters,
    BuildRobots,
    Swarm,
    Refit,
    Unmodelled, ///< may have such an effect, by rules or arguments that are not known
};

constexpr bool acts_on_a_ship(Mission mission) {
    using enum Mission;
    return mission == Tow || mission == Intercept || mission == CloakAndIntercept ||
           mission == GiveTorpedoes || mission == GiveFighters || mission == RepairShip ||
           mission == SendFighters;
}

/// A mission as the game's files have it.
struct NumberedMission {
    std::optional<int> number; ///< none for a what-if that the game lacks, and for a command to PHost
    std::string_view name;     ///< "Hiss"; empty if it is not known
    bool is_kill = false;
    std::array<int, 2> parameters{}; ///< of an extended mission
    bool operator==(const NumberedMission&) const = default;
};

/// The arguments of one of PHost's extended missions. 0 leaves each open.
struct MissionTerms {
    int most = 0;   ///< torpedoes, fighters or clans
    int player = 0; ///< that mines are laid for
    int field = 0;  ///< that is added to, or scooped from

    Kilotons limit() const { return {most == 0 ? limits::mass : most}; }
    bool operator==(const MissionTerms&) const = default;
};

/// All that a player tells one ship for one turn.
struct Orders {
    Warp warp;
    Position waypoint;
    std::vector<Position> later_waypoints;
    Mission mission = Mission::Other;
    int target = 0; ///< the ship that the mission acts on
    std::string friendly_code;
    Kilotons tow_mass;                              ///< a what-if load in tow, in place of a real ship
    std::vector<Handover> handovers;                ///< that the player has yet to make, before the host runs
    std::optional<NumberedMission> mission_in_game; ///< until another is set

    std::optional<MissionTerms> terms;
    std::optional<Stock> goods_wanted; ///< by a beamup command
    int enemy = 0;                     ///< the primary one
    int given_to = 0;                  ///< the player that a command to PHost names
    int chunnel_mate = 0; ///< on Planets.nu, where the code has room only for the last digits of that id

    void set_mission(Mission chosen, int its_target = 0) {
        mission = chosen;
        target = its_target;
        mission_in_game.reset();
        terms.reset();
        goods_wanted.reset();
    }

    bool attacks() const { return enemy != 0 || (mission_in_game && mission_in_game->is_kill); }
    Position last_waypoint() const { return later_waypoints.empty() ? waypoint : later_waypoints.back(); }
    bool intercepts() const { return mission == Mission::Intercept || mission == Mission::CloakAndIntercept; }
    bool has_target() const { return mission == Mission::Tow || intercepts(); }
    bool operator==(const Orders&) const = default;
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

/// Goods that have left the hold, and reach the planet below or go overboard before movement.
struct Drop {
    int planet = 0; ///< 0 for overboard
    Kilotons fuel;
    Cargo cargo;

    bool empty() const { return fuel + cargo.total() == 0_kt; }
    bool operator==(const Drop&) const = default;
};

/// What the player takes a foreign ship alongside to carry, for robbing.
struct Victim {
    int id = 0; ///< 0 for one that is not in the game
    MassRange fuel;
    Cargo least_cargo;
    Cargo most_cargo;

    bool operator==(const Victim&) const = default;
};

/// A ship of which everything is known.
struct Ship {
    int id = 0;
    std::string name;
    Design design;
    Position position;
    Kilotons fuel;
    Cargo cargo;
    Kilotons money; ///< megacredits
    int damage = 0; ///< percent
    Orders orders;
    Transfer transfer;
    HeldContact held;
    std::optional<Kilotons> reported_mass; ///< when the host finished, before the player moved any cargo

    std::optional<int> crew;           ///< where radiation can take it
    int experience = 0;                ///< points on Planets.nu, and the level in PHost
    bool is_cloaked = false;           ///< as the turn begins; false where that is not known
    std::string_view unplayed_command; ///< in a message to PHost: "unload"
    std::vector<Victim> victims;       ///< by rising id
    Drop drop;
    bool is_broken_up = false; ///< in a turn that has been played, by recycling or colonizing

    // What a plan adds.
    std::optional<Course> course; ///< whose first step the orders are
    std::vector<Handover> loaded; ///< this turn's handovers, which the amounts above include
    Kilotons fuel_unsettled;      ///< what nobody there can give of `fuel` or, if negative, take beyond it
    bool has_orders_set_aside = false; ///< which the player may take up again, and which count on its fuel

    /// Where the player means the ship to end.
    Position destination() const { return course ? course->destination : orders.last_waypoint(); }

    /// Null unless its course is one.
    const Run* run() const { return course && course->run ? &*course->run : nullptr; }
    Kilotons free_hold() const { return std::max(0_kt, design.hold - cargo.total()); }
    Kilotons free_tank() const { return std::max(0_kt, design.tank - fuel); }
    Kilotons dry_mass() const { return design.hull_mass + design.fittings + cargo.total(); }
    /// Solvers bound their search with made-up ships that carry more fuel than they weigh.
    Kilotons mass() const { return std::max(dry_mass() + fuel, 0_kt); }
    bool can(Ability ability) const { return design.abilities.has(ability); }
    bool operator==(const Ship&) const = default;
};

/// What an ally shows of a ship.
struct Armament {
    int torpedo_type = 0; ///< 0 without launchers
    int bays = 0;
    Kilotons free_hold;
    Kilotons free_tank;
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
    std::optional<Armament> armament;
};

} // namespace warpline
