#pragma once

#include "trips/answer.hpp"

namespace warpline {

/// The most urgent first.
enum class Concern {
    Fatal,
    // Orders that fail
    Held, ///< cloned, recycled, given away or broken up, or without engines
    StopsShort,
    CourseFails,    ///< a plan's, in any of its turns
    CannotBeLoaded, ///< with the fuel that a plan has for it
    RunsDry,
    TowFails,
    CloakFails,
    JumpFails,
    ChunnelFails,
    InterceptFails,
    TargetEscapes,
    MissesWell,
    RunsDryLater,
    NeverArrives,
    // Risks
    Hazard,
    WebDrain,
    Mines,
    Slowed,
    // What the player may well have meant
    LandsEmpty,
    MayExplode,
};

/// As JSON and plans name it: "stops-short".
std::string_view concern_key(Concern concern);

/// A note needs no attention.
constexpr bool is_a_note(Concern concern) {
    return concern >= Concern::LandsEmpty;
}

/// Changes that were played through, and remove a concern without bringing another.
struct Fix {
    OrderChanges changes;            ///< as a player reads them, with the givers of fuel
    std::optional<int> turns;        ///< that the trip then takes, where the warp changes
    bool as_soon = false;            ///< as the player meant the ship to arrive
    std::optional<double> mine_risk; ///< that remains next turn, where the fix only lessens it
    bool arrives_empty = false;
    std::optional<Option> rescue; ///< whose first turn the changes are
    Proposal proposal;
    std::vector<SideEffect> affects;
};

/// More fuel would have been a fix, but the place does not have it.
struct FuelWanted {
    Kilotons more;
    Kilotons missing; ///< of that
    int ship = 0;
};

struct Warning {
    Concern concern = Concern::StopsShort;
    int turn = 1;
    TurnRecord record;              ///< of that turn
    std::optional<Failure> failure; ///< where an order does not work
    std::optional<Danger> danger;
    const Planet* missed = nullptr; ///< in the world's game
    std::vector<Fix> fixes;
    bool is_estimate = false;
    std::optional<FuelWanted> wanted;
    Kilotons unsettled; ///< as the ship has it, where it cannot be loaded
};

/// Whether the fix leaves the ship to do what the player meant, as soon, and costs nothing but fuel that is
/// to spare.
bool is_safe(const Fix& fix, Concern concern, int ship_id);

struct ShipForecast {
    const Ship* ship = nullptr; ///< in the world's game
    TurnRecord next;
    std::optional<int> turns_to_go; ///< to the last waypoint, if it gets there
    std::vector<Warning> warnings;  ///< the most urgent first
    std::vector<Warning> notes;
    std::vector<Danger> dangers; ///< on the whole course
};

/// The whole fleet's next turn, by rising id.
std::vector<TurnRecord> predict_fleet(const World& world);

/// The same with warnings. Ships in trouble come first, by urgency. Their fixes draw on one account for each
/// place, so that one for each ship can be applied together.
std::vector<ShipForecast> forecast_fleet(const World& world);

/// The warnings and then the notes for one ship, which need not be as the game has it.
std::vector<Warning> warnings_for(const World& world, const Ship& ship);

} // namespace warpline
