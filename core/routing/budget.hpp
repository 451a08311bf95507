#pragma once

#include <cstdint>

namespace warpline::routing::budget {

// What work costs, in nodes. A node takes some 50 ns.

inline constexpr std::int64_t step = 1;
inline constexpr std::int64_t whole_turn = 100; ///< with the probes of the state that it leads to
inline constexpr std::int64_t ship_in_a_whole_turn = 10;
inline constexpr std::int64_t visited_node = 3;
inline constexpr std::int64_t fields_per_node = 6;
inline constexpr std::int64_t near_fields_per_node = 2;
inline constexpr std::int64_t hops_per_node = 10;
inline constexpr std::int64_t look_along_a_ring = 4;
inline constexpr std::int64_t looked_hops_per_node = 4;
inline constexpr std::int64_t candidates_per_node = 3;
inline constexpr std::int64_t trades_per_node = 50;
inline constexpr std::int64_t rings_per_node = 8;
inline constexpr std::int64_t roots_per_node = 30;
inline constexpr std::int64_t blocks_per_node = 40;
inline constexpr std::int64_t edge = 5;
inline constexpr std::int64_t links_per_node = 3; ///< between two stops
inline constexpr std::int64_t new_leg = 30'000;

/// Less work than this is done before a thread has started.
inline constexpr std::int64_t worth_a_thread = 4'000;

/// The bounds for one number of turns.
inline constexpr std::int64_t bounds = 10'000;

// What each kind of search may spend, beyond its share of the budget.

/// What is promised whatever the budget still has a limit, so that no input can make it run for ever.
inline constexpr std::int64_t ceiling = 500'000'000;

/// A look at the lower bound, which a ship with fuel to spare often meets at once.
inline constexpr std::int64_t first_look_per_turn = 5'000;

/// So that even the smallest budget gets a first route.
inline constexpr std::int64_t first_route_per_turn = 100'000;

/// For a route with fewer changes of orders, at each number of changes.
inline constexpr std::int64_t tidying = 30'000;

/// For letting the turns of a route take over their neighbours' orders.
inline constexpr std::int64_t merging_orders = 100'000;

/// After a proof has failed, the next is not tried for a route that is this many kilotons above its bound.
inline constexpr int widest_gap_to_prove = 12;

/// Most numbers of turns are settled for a fraction of their share, so what is left of the budget is divided
/// by no more than this.
inline constexpr int turns_sharing = 3;

/// One look for a flight with a given load.
inline constexpr std::int64_t look_per_turn = 12'000;

/// Each leg between two stops for fuel gets this part of the budget.
inline constexpr std::int64_t legs_sharing = 25;

/// For all searches with leaps, however small the budget.
inline constexpr std::int64_t least_for_leaps = 2'000'000;

/// Past this many times the budget, or the default one, no slower route is looked for.
inline constexpr std::int64_t overdraft = 2;

/// When the budget is spent, this part of it is still there to be shared.
inline constexpr std::int64_t least_share = 8;

} // namespace warpline::routing::budget
