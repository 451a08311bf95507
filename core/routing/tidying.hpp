#pragma once

#include "routing/problem.hpp"
#include "trips/account.hpp"

namespace warpline::routing {

/// The changes of warp and waypoint, and then the turns that aim elsewhere than at the destination.
std::pair<int, std::ptrdiff_t> bother_of(std::span<const Steering> orders, Position destination);

/// A course at the same cost with fewer changes of orders, or the same one.
Schedule tidied(Problem& problem, Schedule schedule);

/// The fewest changes that are found for the same turns and stops, at a cost that a player would pay for
/// them. With stops the result has no cost yet, and there may be none.
std::optional<Schedule> plainest(Problem& problem, const Schedule& schedule, const FuelAccount& account);

} // namespace warpline::routing
