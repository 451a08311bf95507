#pragma once

#include "trips/fleet_future.hpp"

namespace warpline {

/// What a proposal changes for a ship that the player did not ask about.
struct SideEffect {
    int ship = 0;
    Kilotons fuel_handed;                ///< to it in this turn or, if negative, by it
    std::optional<Position> lost_course; ///< where that led
    std::optional<MissionOrder> lost_mission;
    std::optional<std::string> lost_code;
    bool has_a_part = false; ///< the proposal steers it

    /// The next three are for the first turn that it ends otherwise, or with an order failing that had
    /// worked.
    int turn = 0;
    Standing was;
    Standing now;
};

/// Holds proposals against the turns as they would go without.
class Baseline {
public:
    /// The whole fleet is played.
    explicit Baseline(const World& world) : world_(world) {}

    /// By rising id, without the ships that were `asked` about.
    std::vector<SideEffect> effects_of(const Proposal& proposal, const std::set<int>& asked);

private:
    const World& world_;
    FleetFuture future_;
};

/// The same with only the ships that the proposal can get at, for a caller that has a proposal for each ship.
std::vector<SideEffect> nearby_effects_of(const World& world, const Proposal& proposal, int asked);

} // namespace warpline
