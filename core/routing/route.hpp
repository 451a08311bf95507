#pragma once

#include "routing/terms.hpp"
#include "trips/answer.hpp"

namespace warpline {

/// The cheapest route for each number of turns, as if any load were to be had at the start. The ship's own
/// waypoints, warp, intercept and hyperjump code are set aside; its other orders stay. An InputError for
/// terms that this game or ship rules out.
Answer find_routes(const World& world, const Ship& ship, const Terms& terms,
                   const SearchControl& control = {});

/// The same for a player: each load comes from somebody or is `missing`, and each option says whom it
/// affects. Where fuel is missing, the best routes on the fuel that is there are among the others, even if
/// they cost more.
Answer advise_routes(const World& world, const Ship& ship, const Terms& terms,
                     const SearchControl& control = {});

} // namespace warpline
