#include "trips/fleet_future.hpp"

#include "trips/what_if.hpp"

namespace warpline {

FleetFuture::FleetFuture(const World& world, OrdersByShip planned)
    : fleet_(world, world.game().ships), planned_(std::move(planned)), places_(world.game().ships.size()) {}

const std::vector<FleetFuture::Place>& FleetFuture::advance() {
    for (const auto& [id, orders] : planned_) {
        Ship& ship = fleet_.find(id)->ship;
        if (turns_ < std::ssize(orders)) {
            ship.orders = orders[turns_];
        } else {
            set_course(ship, {{ship.position}});
        }
    }
    ++turns_;
    fleet_.play();
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (const ShipTurn& each = fleet_.ships()[i]; !places_[i].is_lost) {
            places_[i] = {each.ship.position, each.ship.fuel, each.had(Event::Destroyed)};
        }
    }
    return places_;
}

} // namespace warpline
