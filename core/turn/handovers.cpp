#include "turn/phases.hpp"

#include "base/limits.hpp"

namespace warpline {
namespace {

struct Store {
    Kilotons* amount = nullptr;
    Kilotons room;
};

Store other_side_of(Turn& turn, Ship& ship, const Handover& handover) {
    if (handover.other_ship != 0) {
        ShipTurn* other = turn.find(handover.other_ship);
        const bool alongside =
            other != nullptr && other->ship.id != ship.id && other->ship.position == ship.position;
        return alongside ? Store{&carried(other->ship, handover.commodity),
                                 room_for(other->ship, handover.commodity)}
                         : Store{};
    }
    const Planet* planet = turn.world().space().planet_at(ship.position);
    if (handover.is_pending && planet != nullptr) {
        ship.drop.planet = planet->id;
        return {&dropped(ship.drop, handover.commodity), {limits::mass}};
    }
    Stock* stock =
        planet != nullptr && planet->owner == turn.world().game().player ? turn.surface_of(*planet) : nullptr;
    if (stock == nullptr) {
        return {};
    }
    Kilotons& amount = stocked(*stock, handover.commodity);
    return {&amount, std::max(0_kt, Kilotons{limits::mass} - amount)};
}

void carry_out(Turn& turn, ShipTurn& each, const Handover& handover) {
    Ship& ship = each.ship;
    const Store store = other_side_of(turn, ship, handover);
    if (store.amount == nullptr) {
        each.fail({Event::TransferFailed, Failure::Cause::Absent, handover.other_ship});
        return;
    }
    Kilotons& aboard = carried(ship, handover.commodity);
    const Kilotons most_in = std::min(room_for(ship, handover.commodity), *store.amount);
    const Kilotons most_out = std::min(store.room, aboard);
    const Kilotons moved = std::max(0_kt - most_out, std::min(handover.amount, most_in));
    aboard += moved;
    *store.amount -= moved;
    if (moved != handover.amount) {
        each.fail({Event::TransferFailed, Failure::Cause::Fuel, handover.other_ship, handover.amount.value});
    }
}

} // namespace

/// The player does this in the client, so it comes before all of the host's phases.
void load_as_ordered(Turn& turn, ShipTurn& each) {
    // How much is moved depends on what both sides have, so no amount of fuel vouches for another.
    each.record.depended_on.add(Input::Anything);
    for (const Handover& handover : std::exchange(each.ship.orders.handovers, {})) {
        carry_out(turn, each, handover);
    }
}

} // namespace warpline
