#pragma once

#include "routing/move_set.hpp"

#include <deque>

namespace warpline::routing {

class ShipModel;

/// The most fuel that a hop of each ring can leave, if the ship may first throw some overboard.
///
/// Fuel is mass, so a ship with one kiloton more can end a turn with less. Allowing it to dump fuel makes
/// more never worse, which gives true bounds. It also stands for whatever a phase takes at its sites.
class FuelTable {
public:
    struct Entry {
        Kilotons left{-1};     ///< without running dry; negative if the ring is out of reach
        Kilotons kept;         ///< of the fuel at the start, for that
        Kilotons arriving{-1}; ///< in the last turn, which may empty the tank
    };

    struct Row {
        std::vector<Entry> by_ring;
        double reach_if_short = -1; ///< the most that the host permits on a hop that the ship cannot pay for
        Kilotons least_left; ///< of exactly this fuel, by any orders; without fuel, by any that move the ship
    };

    enum class Fuel { HasMass, Weightless };

    explicit FuelTable(ShipModel& model, Fuel fuel = Fuel::HasMass) : model_(model), fuel_(fuel) {}

    ShipModel& model() const { return model_; }

    /// For a ship in its usual state.
    const Row& row(int turn, Kilotons fuel);

private:
    void add_row(int turn, std::deque<Row>& rows);

    ShipModel& model_;
    Fuel fuel_;
    std::map<int, std::deque<Row>> rows_by_stage_;
};

} // namespace warpline::routing
