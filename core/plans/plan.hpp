#pragma once

#include "fleet/leaving.hpp"
#include "freight/stock_levels.hpp"
#include "game/identity.hpp"
#include "plans/ship_edit.hpp"
#include "turn/world.hpp"

#include <filesystem>

namespace warpline {

/// Which game a plan is for, and where it comes from.
struct GameSource {
    enum class Kind { None, Demo, Files };

    Kind kind = Kind::None;
    std::filesystem::path path;
    std::filesystem::path from_plan; ///< the same path, starting at the plan's folder
    std::optional<int> player;
    std::filesystem::path spec_dir;
    std::string charset = "CP1252";
    int turn = 0;
    std::optional<GameIdentity> identity; ///< once the plan has been fitted to its game

    bool operator==(const GameSource&) const = default;
};

/// Changes that are not made, because they would undo the player's or no longer fit. They leave the plan with
/// the turn unless the player takes them up.
struct SetAside {
    ShipEdit edit;
    std::vector<std::string> fields;     ///< that the player has changed since
    std::optional<Position> expected_at; ///< for a ship that is off its course
    int depends_on = 0;                  ///< a ship that is set aside, and that this one counted on

    bool operator==(const SetAside&) const = default;
};

/// Stands among the fields of a ship whose route has given way to another's need of it.
inline constexpr std::string_view displaced_route = "route";

inline bool is_displaced(const SetAside& aside) {
    return std::ranges::find(aside.fields, displaced_route) != aside.fields.end();
}

/// Taking it up then sends the ship straight to its destination.
inline bool is_off_course(const SetAside& aside) {
    return aside.expected_at && !aside.edit.waypoints.empty();
}

/// A player's changes to one turn of a game, and the courses that go on from it.
struct Plan {
    GameSource game;
    std::optional<Host> host; ///< in place of the game's
    std::map<int, ShipEdit> ships;
    std::map<int, SetAside> set_aside;
    std::optional<MassRange> victims; ///< what a power tow has to cope with, in place of its target's mass
    LeftAlone left_alone;
    StockLevels stock_levels;
    std::vector<Convoy> convoys;
    int selected = 0;
    std::vector<std::string> ignored_keys; ///< of a file before version 3, until the player has been told

    bool operator==(const Plan&) const = default;
};

/// Notes in `plan` how `ship` differs from the game's. A ship that the game lacks is a what-if ship.
void record_ship(Plan& plan, const Game& game, const Ship& ship);

/// The game with the plan's host and ships, and without what those have loaded. The plan must fit the game.
Game with_plan(Game game, const Plan& plan);

/// An id for a what-if ship.
int unused_ship_id(const Game& game, const Plan& plan);

/// Gives a what-if ship another id, also where it is a target.
void renumber_what_if(Plan& plan, int from, int to);

/// One that changes nothing, if the plan has none for the ship.
const ShipEdit& edit_in(const Plan& plan, int ship_id);

/// Null if the plan has none for the ship.
const Course* planned_course(const Plan& plan, int ship_id);

} // namespace warpline
