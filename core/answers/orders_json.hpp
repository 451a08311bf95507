#pragma once

#include "answers/json_fwd.hpp"
#include "trips/answer.hpp"
#include "trips/order_change.hpp"

#include <cstddef>
#include <optional>
#include <string>

// Every shape that a ship's orders have in JSON. A list has one order for each turn.
namespace warpline {

/// Only what changes.
void to_json(Json& json, const OrderChange& change);

/// An order has its friendly code only where that has to change.
Json with_code(Json order, const std::optional<std::string>& friendly_code);

/// For one of the ships that the option gives a course.
Json orders_json(const World& world, const Option& option, int ship);

Json affects_json(const World& world, const std::vector<SideEffect>& effects);

} // namespace warpline
