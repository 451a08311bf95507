#pragma once

#include "advice/wishes.hpp"
#include "trips/account.hpp"

namespace warpline {

/// The wishes with the ship's course in them: its last waypoint is the destination, and the others are stops.
/// `means_planets` takes a waypoint in a warp well for the planet, as a player who has set it there does.
Wishes along_the_course(Wishes wishes, const World& world, const Ship& ship, bool means_planets);

/// The route to take, and the others that buy something. A ship that is not the game's, or not at its place,
/// gets the least load.
Answer advise_routes(const World& world, const Ship& ship, const Wishes& wishes,
                     const SearchControl& control = {}, const FirstAdvice& first = {});

/// Only the route to take, by brief searches and on the fuel of `account`. It is not played for its side
/// effects, and may have any mine risk.
std::optional<Option> first_choice(const World& world, const Ship& ship, const Wishes& wishes,
                                   const FuelAccount& account, const SearchControl& control);

} // namespace warpline
