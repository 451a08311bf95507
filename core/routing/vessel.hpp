#pragma once

#include "turn/passage.hpp"

#include <deque>

namespace warpline::routing {

/// The ship as the search sees it: for each turn and each amount of fuel, how it stands when movement begins.
/// The ordinary phases supply this. Cargo and damage go through stages, one a turn, until they stay the same.
class Vessel {
public:
    enum class FuelWeighs { AsUsual, Nothing };

    Vessel(const World& world, const Ship& ship, FuelWeighs weighs = FuelWeighs::AsUsual);

    const World& world() const { return world_; }
    /// The same rules, with nothing on the map.
    const World& open_space() const { return open_space_; }
    /// Without its own course and jump.
    const Ship& ship() const { return ship_; }

    int stage(int turn) const { return std::min(turn, static_cast<int>(stages_.size()) - 1); }

    /// Null if this is too little fuel to keep the cloak or the tow that the ship is ordered to.
    const Departure* departure(int turn, Kilotons fuel);

    /// The failures that a full tank would prevent, and that a route therefore must not have.
    Events forbidden() const { return forbidden_; }
    Warp top_warp() const { return top_warp_; }

    /// Whether later turns depend on where the ship has been or what it has burned, which is not searched.
    bool depends_on_history() const { return depends_on_history_; }

private:
    struct Stage {
        std::vector<Ship> party;
        std::deque<std::optional<Departure>> by_fuel;
    };

    Turn begin_turn(std::size_t stage, Kilotons fuel) const;

    const World& world_;
    World open_space_;
    Ship ship_;
    FuelWeighs weighs_;
    std::vector<Stage> stages_;
    Events forbidden_{Event::TowFailed, Event::TowBroke};
    Warp top_warp_;
    bool depends_on_history_ = false;
};

} // namespace warpline::routing
