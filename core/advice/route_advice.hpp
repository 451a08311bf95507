#pragma once

#include "advice/wishes.hpp"

namespace warpline {

/// The wishes with the ship's course in them: its last waypoint is the destination, and the others are stops.
/// `means_planets` takes a waypoint in a warp well for the planet, as a player who has set it there does.
Wishes along_the_course(Wishes wishes, const World& world, const Ship& ship, bool means_planets);

/// The route to take, and the others that buy something. A ship that is not the game's, or not at its place,
/// gets the least load.
Answer advise_routes(const World& world, const Ship& ship, const Wishes& wishes,
                     const SearchControl& control = {}, const FirstAdvice& first = {});

} // namespace warpline
