#pragma once

#include "answers/ship_description.hpp"
#include "plans/plan.hpp"

#include <optional>

namespace warpline {

/// Orders and loads that the player states outright, without a search.
struct PlainOrders {
    ShipDescription ship; ///< must name an own ship
    bool drop = false;    ///< first forget what the plan had for it

    bool gives_an_order() const;
};

struct OrdersGiven {
    int ship = 0;
    std::optional<Position> ended_route; ///< the destination of a course that the ship no longer has
};

/// `game` is the one that the plan fits. An InputError for what no order can do, after which the plan is not
/// to be kept.
OrdersGiven give_plain_orders(Plan& plan, const Game& game, const PlainOrders& orders);

} // namespace warpline
