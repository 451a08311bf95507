#pragma once

#include "plans/loading.hpp"
#include "trips/side_effects.hpp"
#include "trips/trip.hpp"

// What a player has to enter in the client for the game to be as a plan has it.
namespace warpline {

/// What to enter for one ship.
struct ShipEntry {
    Ship before;
    Ship after; ///< differs only in `fields`
    std::vector<FieldChange> fields;
    std::vector<Handover> handovers;  ///< that are entered at this ship
    std::vector<Position> later_legs; ///< for which the game has no room
    std::optional<Course> course;
};

struct StockChange {
    int planet = 0;
    Commodity commodity = Commodity::Fuel;
    Kilotons gain;
    std::optional<Kilotons> from;
};

/// Something about a plan that its player must know before entering it.
struct Snag {
    enum class Kind {
        WhatIfShip,
        WhatIfField,
        NotThere,
        NoRoom,
        OverTank,
        OverHold,
        OverSafe,
        NoPlanetBelow, ///< for a pending unload
        OtherTransfer,
        NotAlongside, ///< this and the next four: `field` is the mission
        NotInSight,
        MissionNotInGame,
        MissionNotForHull,
        MissionNeedsCommand,
        NoSuchEnemy,
        BadCode, ///< `field` is the code, and `figure` the highest character
        WaypointTooFar,
        SplitsFleet, ///< `figure` is the leader, and `field` lists the members
        OtherHost,
        GiverInTrouble,
        RouteAstray,
        LeavesConvoy, ///< `figure` is a ship that it parts from, and `field` the convoy's name
    };

    Kind kind = Kind::WhatIfShip;
    int ship = 0;
    std::string field;
    int figure = 0; ///< an amount, a limit or a target
};

struct Checklist {
    /// Place by place. At each, the ships that unload come first.
    std::vector<ShipEntry> ships;
    std::vector<StockChange> planets;
    std::vector<Snag> obstacles; ///< what no order can do
    std::vector<Snag> cautions;
    std::map<int, Trip> dangerous_trips; ///< of the ships that the plan gives orders
    std::vector<SideEffect> affects;     ///< on those that it gives none
};

/// `planned` is the world of with_plan(game, plan).
Checklist checklist_of(const Game& game, const Plan& plan, const World& planned);

/// The same without what only playing tells: the cautions, the dangers and the ships that are affected.
/// `planned` is with_plan(game, plan).
Checklist bare_checklist(const Game& game, const Plan& plan, const Game& planned, const Space& space);

/// What these handovers do to the planets.
std::vector<StockChange> stock_changes(const Game& game, const std::vector<Handover>& handovers);

/// The ship with as much of the plan as orders can give it, and without its handovers.
ShipEntry entry_for(const Ship& before, const Ship& planned, const ShipEdit& edit, const Game& game,
                    const Space& space);

} // namespace warpline
