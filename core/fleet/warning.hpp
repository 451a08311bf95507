#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solvers/threats.hpp"
#include "turn/record.hpp"

namespace warpline {

enum class Concern {
    Fatal,

    // Orders that fail
    Held, ///< cloned, recycled, given away or broken up, or without engines
    StopsShort,
    CourseFails,    ///< a plan's, in any of its turns
    RunFails,       ///< or brings less than it has promised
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
    Slowed,

    // Risks
    Hazard,
    WebDrain,
    Mines,
    Threatened,
    Adrift, ///< where its orders end, it cannot get to own fuel

    // What the player may well have meant
    LandsEmpty,
    MayExplode,
};

using Concerns = Flags<Concern>;

/// Those that more fuel may cure.
inline constexpr Concerns lack_of_fuel{Concern::StopsShort, Concern::CourseFails, Concern::RunsDry,
                                       Concern::RunsDryLater, Concern::Adrift};

/// As JSON and plans name it: "stops-short".
std::string_view concern_key(Concern concern);

/// A note needs no attention.
constexpr bool is_a_note(Concern concern) {
    return concern >= Concern::LandsEmpty;
}

enum class Stake { Ship, Damage, Stranded, Order, Fuel };

std::string_view stake_key(Stake stake);

/// Something on a ship's whole course that the player would not have meant.
struct Warning {
    int ship = 0;
    Concern concern = Concern::StopsShort;
    int turn = 1; ///< in which it first comes true
    double chance = 1;
    Stake stake = Stake::Order;
    double loss = 0; ///< if it does, on a scale on which a ship is 100

    TurnRecord record;              ///< of that turn
    Position goal;                  ///< where the ship was sent
    std::optional<Failure> failure; ///< where an order does not work
    std::optional<Danger> danger;
    std::optional<RunTrouble> trouble;
    const Planet* planet =
        nullptr; ///< that is missed, or that has the nearest fuel. It is in the world's game.
    std::vector<Attacker> attackers;
    Kilotons amount; ///< that cannot be loaded, or that webs drain on the whole course
    bool is_estimate = false;

    double weight() const { return chance * loss; }
};

/// All that they put at stake.
double weight_of(const std::vector<Warning>& warnings);

/// It may well cost, damage or strand the ship.
bool is_grave(const Warning& warning);

/// Next turn, a web, a storm or an anti-cloak device acts before the ship can move.
bool is_before_the_move(const Warning& warning);

/// Gives the warning its chance, its stake and its loss.
void weigh(Warning& warning, const World& world, const Ship& ship);

} // namespace warpline
