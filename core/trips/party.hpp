#pragma once

#include "trips/order_change.hpp"
#include "turn/world.hpp"

namespace warpline {

/// A ship, and the others whose orders bear on its turn. Playing these gives it what the whole fleet would.
class Party {
public:
    /// `leader` stands in for the game's ship with its id, if there is one. `changes` apply to all.
    Party(const World& world, const Ship& leader, OrderChanges changes = {});

    /// By rising id.
    const std::vector<Ship>& ships() const { return ships_; }
    const Ship& leader() const { return *find_id(ships_, leader_id_); }
    Ship& leader() { return *find_id(ships_, leader_id_); }
    const OrderChanges& changes() const { return changes_; }

    /// Adds the game's ship with this id, and those that bear on it.
    void take_in(const World& world, int id);

    /// Adds each ship that may open a chunnel within this distance of the leader.
    void take_in_chunnels(const World& world, double distance);

private:
    void take_in_related(const World& world, std::vector<int> wanted);

    std::vector<Ship> ships_;
    int leader_id_;
    OrderChanges changes_;
};

/// Which of its own orders a ship gives up for a course that a solver chooses.
enum class GivesUp {
    Nothing,
    Intercept,
    InterceptAndJump,
};

/// The party with the changes that let the ship fly a course of its own: no own ship tows it.
Party own_course(const World& world, const Ship& ship, GivesUp gives_up = GivesUp::Nothing);

} // namespace warpline
