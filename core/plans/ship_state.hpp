#pragma once

#include "turn/missions.hpp"
#include "turn/space.hpp"

#include <variant>

namespace warpline {

/// Where a ship is, and all of it that a player can change in the client.
struct ShipState {
    Position position;
    Goods loads;
    std::vector<Position> waypoints;
    Warp warp;
    MissionOrder mission;
    int enemy = 0;
    std::string friendly_code;

    Kilotons load(Commodity commodity) const { return loads[commodity]; }
    bool has_no_waypoint() const { return waypoints == std::vector{position}; }
    bool operator==(const ShipState&) const = default;
};

ShipState state_of(const Ship& ship);

/// The waypoint and the later ones.
std::vector<Position> legs_of(const Ship& ship);

/// Games keep three characters, and fill up with blanks.
std::string filled_code(std::string code);

using FieldValue =
    std::variant<std::monostate, int, std::string, Position, std::vector<Position>, std::array<int, 2>>;

struct FieldChange {
    std::string_view field; ///< as a plan names it
    FieldValue from;
    FieldValue to;
};

/// The orders in which two states differ, in the order of entering them.
std::vector<FieldChange> orders_between(const ShipState& before, const ShipState& after, const Space& space);

/// The loads, the pending unload, and then the orders.
std::vector<FieldChange> fields_between(const Ship& before, const Ship& after, const Space& space);

/// The mission's name, its target or its parameters.
bool is_part_of_mission(std::string_view field);

/// The game's seam without its planets, which is all that comparing places takes.
Space bare_space(const Game& game);

} // namespace warpline
