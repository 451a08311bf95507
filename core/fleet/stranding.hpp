#pragma once

#include "trips/trip.hpp"

namespace warpline {

/// A ship that takes longer than this to crawl to fuel is as good as stuck.
inline constexpr int most_turns_to_fuel = 10;
/// Nobody plans further ahead, so a longer trip gets no route, and its end no warning of stranding.
inline constexpr int most_turns_foreseen = 30;

/// The own planets that have fuel, the nearest first.
std::vector<const Planet*> nearest_own_fuel(const World& world, Position from, std::size_t most);

/// Whether the trip leaves the ship in space or at an enemy's planet, without the fuel to get to any of the
/// player's. False if the player has none.
bool is_left_adrift(const World& world, const Ship& ship, const Trip& trip);

} // namespace warpline
