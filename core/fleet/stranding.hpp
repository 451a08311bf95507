#pragma once

#include "trips/trip.hpp"

#include <set>

namespace warpline {

/// A ship that takes longer than this to crawl to fuel is as good as stuck.
inline constexpr int most_turns_to_fuel = 10;
/// Nobody plans further ahead, so a longer trip gets no route, and its end no warning of stranding.
inline constexpr int most_turns_foreseen = 30;

// In each of these, the planets at the `emptied` places are taken to have no fuel.

/// The own planets that have fuel, the nearest first.
std::vector<const Planet*> nearest_own_fuel(const World& world, Position from, std::size_t most,
                                            const std::set<Position>& emptied = {});

/// Whether the place is in space or an enemy's, and that fuel too little to get from there to any of the
/// player's. False if the player has none.
bool is_stuck_at(Position place, Kilotons fuel, const World& world, const Ship& ship,
                 const std::set<Position>& emptied);

/// Whether the trip leaves the ship so, and the player would not know.
bool is_left_adrift(const World& world, const Ship& ship, const Trip& trip,
                    const std::set<Position>& emptied);

} // namespace warpline
