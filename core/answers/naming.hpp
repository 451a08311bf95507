#pragma once

#include "trips/goal.hpp"

#include <string>
#include <string_view>
#include <variant>

// How a question names things, which only a game can then tell apart.
namespace warpline {

/// An id in digits, or an unambiguous part of a name in any case.
using IdOrName = std::string;

/// A point, or any text that `parse_goal` takes: "25,0", a planet, "ship:84".
using PointOrName = std::variant<Position, std::string>;

/// An InputError that starts with `field` if there is no such place.
Goal goal_named(const World& world, const PointOrName& place, std::string_view field);

Race race_named(const IdOrName& race);

} // namespace warpline
