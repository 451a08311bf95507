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
    bool is_a_passenger = false; ///< a chunnel then takes it along
    /// It ends elsewhere, an order of its fails, or it meets more mines next turn, though it neither has a
    /// part nor follows a ship that has.
    bool is_harmed = false;
};

/// Holds each proposal against the turns as they would go without, with the whole fleet. Its effects are by
/// rising id, and without the ships that were `asked` about.
std::vector<std::vector<SideEffect>>
effects_of(const World& world, const std::vector<const Proposal*>& proposals, const std::set<int>& asked);

/// What the ships of `planned` that were `asked` for other orders do to the rest, against the game as it was.
std::vector<SideEffect> effects_of_plan(const World& unplanned, const World& planned,
                                        const std::set<int>& asked);

/// The same as `effects_of` within the proposal's `party`, for a caller that has a proposal for each ship.
std::vector<SideEffect> effects_within(const World& world, const Party& party, const Proposal& proposal,
                                       int asked);

/// For how long these ships are held against their other future.
int turns_to_watch(std::span<const Ship> ships);

} // namespace warpline
