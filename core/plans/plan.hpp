#pragma once

#include "plans/schedule.hpp"

#include <filesystem>

namespace warpline {

inline constexpr int largest_ship_id = 1'000'000'000;

/// A whole number of a ship that a plan can change.
struct ShipNumber {
    std::string_view key;
    int low = 0;
    int high = 0;
    int& (*of)(Ship&) = nullptr;
    bool is_order = false; ///< orders outlast a turn, while loads and damage are replaced by the next turn's
};

std::span<const ShipNumber> ship_numbers();
/// Null for an unknown key.
const ShipNumber* find_ship_number(std::string_view key);

/// How a ship differs from the game's or, for a what-if ship, from nothing.
struct ShipEdit {
    static constexpr int own_planet = 0;

    bool what_if = false;
    std::optional<std::string> name;
    std::optional<int> hull;
    std::optional<int> engine;
    std::optional<Position> position;
    std::map<std::string, int, std::less<>> numbers; ///< by ShipNumber::key
    std::vector<Position> waypoints;                 ///< empty if they are the game's
    std::optional<Mission> mission;
    std::optional<std::string> friendly_code;
    std::optional<Schedule> schedule;
    std::vector<int> fuel_from; ///< ships' ids and `own_planet`, in place of the usual order

    bool operator==(const ShipEdit&) const = default;
};

/// Where a plan's game comes from.
struct GameSource {
    enum class Kind { None, Demo, Files };

    Kind kind = Kind::None;
    std::filesystem::path path;
    std::filesystem::path from_plan; ///< the same path, starting at the plan's folder
    std::optional<int> player;
    std::filesystem::path spec_dir;
    std::string charset = "CP1252";
    int turn = 0;

    bool operator==(const GameSource&) const = default;
};

/// A player's changes to a game. It holds nothing of the game itself.
struct Plan {
    GameSource game;
    std::optional<Host> host; ///< in place of the game's
    std::map<int, ShipEdit> ships;
    std::optional<MassRange> victims; ///< what a power tow has to cope with, in place of its target's mass
    std::map<int, std::string> left_alone; ///< by ship: the state in which the player wants no warning of it
    int selected = 0;

    bool operator==(const Plan&) const = default;
};

/// The waypoint and the later ones.
std::vector<Position> legs_of(const Ship& ship);

/// Notes in `plan` how `ship` differs from the game's. A ship that the game lacks is a what-if ship.
void record_ship(Plan& plan, const Game& game, const Ship& ship, std::optional<Schedule> schedule = {});

/// The game with the plan's host and ships, and without what those have loaded. The plan must fit the game.
Game with_plan(Game game, const Plan& plan);

/// An id for a what-if ship.
int unused_ship_id(const Game& game, const Plan& plan);

/// Something in a plan that had to give.
struct Refit {
    enum class Kind {
        NewTurn,  ///< `from` and `to` are turns
        ShipGone, ///< this and the next two: `from` is left out
        NoHull,
        NoEngine,
        Renumbered ///< a what-if ship
    };

    Kind kind = Kind::NewTurn;
    int from = 0;
    int to = 0;
};

/// Makes a plan fit a game that may have changed since.
std::vector<Refit> fit_plan(Plan& plan, const Game& game);

/// The schedules that the plan has for the ships in this one's company.
Schedules company_in(const Plan& plan, const Schedule& schedule);

} // namespace warpline
