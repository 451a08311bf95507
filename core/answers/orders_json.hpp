#pragma once

#include "answers/json_fwd.hpp"
#include "groups/group_plan.hpp"
#include "routing/route.hpp"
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

/// `ship` is the one that the route was found for.
Json route_orders_json(const Ship& ship, const Route& route);

/// Of another ship that a route gives orders to, such as the end of a chunnel.
Json companion_orders_json(const Assignment& companion);

/// Of the plan's ship with this index.
Json group_orders_json(const GroupPlan& plan, std::size_t index);

} // namespace warpline
