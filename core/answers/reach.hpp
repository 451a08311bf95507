#pragma once

#include "answers/asked_ship.hpp"
#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/ship_description.hpp"
#include "routing/reach_survey.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline {

/// Where a ship can end next turn or, if it is given a waypoint, whether it can end there.
struct ShipReachQuestion {
    ShipDescription ship;
    std::optional<int> turns; ///< for planets and ships that take more than one
    bool arrive_empty = false;
};

struct ShipReachReply {
    const World* world = nullptr;
    AskedShip asked;
    ReachSurvey survey;
    bool fuel_is_known = true;
    bool ends_empty = false; ///< only cells that leave the tank empty are listed
    int turns = 1;
    std::optional<Position> wanted_cell;
    std::vector<ReachCell> cells; ///< by x, then y
    std::string summary;
    std::vector<std::string> notes;
};

void read_fields(const JsonValue& given, ShipReachQuestion& question);
ShipReachReply answer(const World& world, const ShipReachQuestion& question);
void to_json(Json& json, const ShipReachReply& reply);

/// "The ship can end next turn in 12 cells, up to 2.0 ly away."
std::string cells_sentence(const ShipReachReply& reply);

} // namespace warpline
