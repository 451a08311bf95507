#pragma once

#include "plans/loading.hpp"

#include <variant>

// What a player has to enter in the client for the game to be as a plan has it.
namespace warpline {

struct FieldChange {
    using Value = std::variant<int, std::string, Mission, std::vector<Position>>;

    std::string_view field; ///< as a plan names it
    Value from;
    Value to;
};

/// What to enter for one ship.
struct ShipEntry {
    Ship before;
    Ship after; ///< differs only in `fields`
    std::vector<FieldChange> fields;
    std::vector<Handover> handovers;  ///< that are entered at this ship
    std::vector<Position> later_legs; ///< for which the game has no room
    std::optional<Schedule> schedule;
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
        NothingToTow,
        NothingToIntercept,
        CannotCloak,
        OtherHost,
        GiverInTrouble,
        RouteAstray,
        TopUpLeftOut,
    };

    Kind kind = Kind::WhatIfShip;
    int ship = 0;
    std::string_view field;
    int figure = 0; ///< an amount, a limit or a target
};

struct Checklist {
    /// Place by place. At each, the ships that unload come first.
    std::vector<ShipEntry> ships;
    std::vector<StockChange> planets;
    std::vector<Snag> obstacles; ///< what no order can do
    std::vector<Snag> cautions;
};

/// `planned` is the world of with_plan(game, plan).
Checklist checklist_of(const Game& game, const Plan& plan, const World& planned);

/// The orders and loads in which two states of a ship differ, in the order of entering them.
std::vector<FieldChange> fields_between(const Ship& before, const Ship& after, const Space& space);

} // namespace warpline
