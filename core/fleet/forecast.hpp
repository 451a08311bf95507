#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "fleet/warning.hpp"
#include "trips/trip.hpp"

namespace warpline {

/// How a ship will fare.
struct ShipForecast {
    const Ship* ship = nullptr;
    TurnRecord next;
    std::optional<int> turns_to_go; ///< to the last waypoint, if it gets there
    Position end;                   ///< this and the rest: of the whole course
    Kilotons fuel_at_the_end;
    double mine_risk = 0;
    std::vector<Danger> dangers;
    std::vector<Warning> warnings; ///< the weightiest first
    std::vector<Warning> notes;

    /// Null if the ship has none of that kind.
    const Warning* warning_of(Concern concern) const;
};

/// `fleet` is by rising id, and has that ship.
const ShipForecast& forecast_in(std::span<const ShipForecast> fleet, int ship);

/// Whether the ship had no such warning, or a lighter one.
bool is_worse_than_before(const Warning& warning, const ShipForecast& was);

/// In risk, turns, fuel or warnings. Where it ends is not looked at.
bool is_worse_off(const ShipForecast& was, const ShipForecast& now);

/// Tells what is wrong with a trip. Threads can share it.
class Lookout {
public:
    explicit Lookout(const World& world) : world_(world), enemies_(world) {}

    const World& world() const { return world_; }
    const EnemiesNextTurn& enemies() const { return enemies_; }

    /// The ship need not be as the game has it, and must outlive the forecast. The planets at the `emptied`
    /// places are taken to have no fuel.
    ShipForecast forecast(const Ship& ship, const Trip& trip, const std::set<Position>& emptied = {}) const;
    /// Those that can get at the ship next turn, whether or not it can fight back.
    std::vector<Attacker> attackers_of(const Ship& ship, const TurnRecord& next) const;

private:
    const World& world_;
    EnemiesNextTurn enemies_;
};

/// With the dangers, and without the doubts.
inline constexpr TripDetail watched{.assessed_turns = 0};

/// The whole fleet's next turn, by rising id.
std::vector<TurnRecord> predict_fleet(const World& world);

/// The same with each ship's whole course.
std::vector<ShipForecast> forecast_fleet(const Lookout& lookout);

} // namespace warpline
