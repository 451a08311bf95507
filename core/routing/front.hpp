#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// By default the front goes on for this many turns after its fastest route.
inline constexpr int turns_beyond_fastest = 8;

/// The routes that need no more than one tank.
RouteFront one_tank_front(Problem& problem);

/// The routes that stop for fuel at own planets, of up to `most_turns`, fastest first.
std::vector<Route> refuelling_routes(Problem& problem, int most_turns);

std::vector<std::string> notes_on(Problem& problem, const Ship& as_ordered, const RouteFront& front);

} // namespace warpline::routing
