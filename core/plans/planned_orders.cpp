#include "plans/planned_orders.hpp"

namespace warpline {

OrdersByShip planned_orders(const Game& game, const Plan& plan) {
    OrdersByShip orders;
    for (const auto& [id, edit] : plan.ships) {
        if (const Ship* ship = find_id(game.ships, id); ship != nullptr && edit.schedule) {
            orders.emplace(id, scheduled_orders(*ship, *edit.schedule));
        }
    }
    return orders;
}

} // namespace warpline
