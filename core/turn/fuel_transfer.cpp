#include "turn/phases.hpp"

#include "base/limits.hpp"

namespace warpline {
namespace {

struct Store {
    Kilotons* fuel = nullptr;
    Kilotons capacity;
};

Store partner_store(Turn& turn, const Ship& ship, int partner) {
    if (partner != 0) {
        ShipTurn* other = turn.find(partner);
        const bool alongside =
            other != nullptr && partner != ship.id && other->ship.position == ship.position;
        return alongside ? Store{&other->ship.fuel, other->ship.design.tank} : Store{};
    }
    const Planet* planet = turn.world().space().planet_at(ship.position);
    Stock* stock =
        planet != nullptr && planet->owner == turn.world().game().player ? turn.surface_of(*planet) : nullptr;
    return stock != nullptr ? Store{&stock->fuel, {limits::mass}} : Store{};
}

} // namespace

/// The player does this in the client, so it comes before all of the host's phases.
void move_fuel_as_ordered(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const FuelTransfer order = std::exchange(ship.orders.take_on, {});
    const Store store = partner_store(turn, ship, order.partner);
    if (store.fuel == nullptr) {
        each.fail({Event::TransferFailed, Failure::Cause::Absent, order.partner});
        return;
    }
    const Kilotons most_in = std::clamp(ship.design.tank - ship.fuel, 0_kt, *store.fuel);
    const Kilotons most_out = std::clamp(store.capacity - *store.fuel, 0_kt, ship.fuel);
    const Kilotons moved = std::clamp(order.amount, 0_kt - most_out, most_in);
    ship.fuel += moved;
    *store.fuel -= moved;
    if (moved != order.amount) {
        each.fail({Event::TransferFailed, Failure::Cause::Fuel, order.partner, order.amount.value});
    }
}

} // namespace warpline
