#pragma once

#include "routing/terms.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"
#include "trips/goal.hpp"

// Orders for several ships. Of the terms, the turns, the reserve and the mine risk hold for each of them.
// They load from their planets, from each other and, where that will not do, from ships alongside and own
// planets on the way.

namespace warpline {

namespace groups {
struct FlierModels;
}

/// Orders with which the ships arrive in the same turn and none before, for each number of turns. They give
/// up their intercepts, jumps and chunnels and, unless their fuel is fixed, their tows and the beaming up of
/// fuel. An InputError for a group that this game rules out.
Answer find_meetings(const World& world, std::vector<int> ship_ids, const Goal& goal, const Terms& terms,
                     const SearchControl& control = {}, groups::FlierModels* models = nullptr);

/// Orders with which ships of one place end every turn in the same cell, on the way to the destination of the
/// terms. They give up what those of a meeting do, and an InputError is for the same.
Answer find_convoys(const World& world, std::vector<int> ship_ids, const Terms& terms,
                    const SearchControl& control = {});

enum class Helpers { Any, Idle };

/// Ways in which another own ship gets this one to the goal, or without one to an own planet. An option is
/// listed if it is better than the faster ones of its kind.
Answer find_rescues(const World& world, int ship_id, const std::optional<Goal>& goal, const Terms& terms,
                    const SearchControl& control = {}, Helpers helpers = Helpers::Any,
                    groups::FlierModels* models = nullptr);

/// Whether the ship would lose a course, a tow, an intercept or a chunnel by helping, or cost another its
/// tow.
bool is_busy(const World& world, const Ship& ship);

enum class RescueCourses {
    Straight,
    Any, ///< with ways round, stops for fuel, and fuel from the ships beside the helper
};

/// The fastest rescue that a brief search finds by one of these helpers.
std::optional<Option> quick_rescue(const World& world, const Ship& stranded,
                                   std::span<const Ship* const> helpers, const FuelAccount& account,
                                   RescueCourses courses);

} // namespace warpline
