#pragma once

#include "turn/record.hpp"
#include "turn/world.hpp"

namespace warpline {

/// A ship while the host works on it.
struct ShipTurn {
    Ship ship;
    TurnRecord record;
    bool has_tow_lock = false;
    bool has_moved = false;
    Kilotons in_tow;
    Kilotons recorded_mass; ///< as of the last phase

    bool had(Event event) const { return record.events.has(event); }
    void note(Event event) { record.events.add(event); }
    void doubt_if(bool condition, Doubt doubt) { record.doubts.add_if(condition, doubt); }
};

/// Plays the host's turns for some or all of the player's ships.
class Turn {
public:
    /// `ships` by rising id.
    Turn(const World& world, std::vector<Ship> ships);

    /// One whole turn. Afterwards each ship has its record, and the orders that it keeps for the next.
    void play();

    /// Only what comes before movement, tows included: for solvers that then try many moves.
    void prepare();

    const World& world() const { return world_; }
    const HostRules& rules() const { return world_.rules(); }
    const Settings& settings() const { return world_.settings(); }
    bool is_first() const { return turns_begun_ == 1; }

    std::vector<ShipTurn>& ships() { return ships_; }
    ShipTurn* find(int id);

    /// What lies on a planet now, or null if that is not known.
    Stock* surface_of(const Planet& planet);

    /// Adds `doubt` if it exists under this host.
    void doubt_here_if(ShipTurn& ship, bool condition, Doubt doubt) const {
        ship.doubt_if(condition && rules().open_points.has(doubt), doubt);
    }

private:
    void run(std::span<const Phase> phases, std::vector<Change> TurnRecord::*changes);

    const World& world_;
    std::vector<ShipTurn> ships_;
    std::map<int, Stock> surfaces_;
    int turns_begun_ = 0;
};

} // namespace warpline
