#include "turn/phases.hpp"

namespace warpline {
namespace {

struct Goods {
    Kilotons& on_planet;
    Kilotons& aboard;
};

Goods goods_to_beam_up(Stock& stock, Ship& ship) {
    switch (ship.orders.mission) {
    case Mission::BeamUpDuranium:
        return {stock.duranium, ship.cargo.duranium};
    case Mission::BeamUpTritanium:
        return {stock.tritanium, ship.cargo.tritanium};
    case Mission::BeamUpMolybdenum:
        return {stock.molybdenum, ship.cargo.molybdenum};
    case Mission::BeamUpSupplies:
        return {stock.supplies, ship.cargo.supplies};
    default:
        return {stock.fuel, ship.fuel};
    }
}

} // namespace

bool is_gathering(Mission mission) {
    return mission >= Mission::BeamUpFuel && mission <= Mission::BeamUpSupplies;
}

void beam_up(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Planet* planet =
        is_gathering(ship.orders.mission) ? turn.world().space().planet_at(ship.position) : nullptr;
    const bool wants_fuel = ship.orders.mission == Mission::BeamUpFuel;
    const Kilotons room = wants_fuel ? ship.design.tank - ship.fuel : ship.design.hold - ship.cargo.total();
    if (planet == nullptr || room <= 0_kt) {
        return;
    }
    if (ship.fuel == 0_kt) {
        // Gathering needs fuel aboard, yet Planets.nu lets a dry ship keep this one mission.
        each.doubt_if(wants_fuel, Doubt::PlanetStock);
        return;
    }
    Stock* stock = turn.surface_of(*planet);
    const bool foreign = planet->owner != 0 && planet->owner != turn.world().game().player;
    each.doubt_if(stock == nullptr || foreign || !turn.is_first(), Doubt::PlanetStock);
    if (stock != nullptr && !foreign) {
        const Goods goods = goods_to_beam_up(*stock, ship);
        const Kilotons taken = std::min(goods.on_planet, room);
        goods.on_planet -= taken;
        goods.aboard += taken;
    }
}

/// The goods have already left the sender's hold, so only the receiver changes.
void receive_transfers(Turn& turn, ShipTurn& each) {
    if (!turn.is_first()) {
        return;
    }
    Ship& ship = each.ship;
    for (const int id : turn.world().suppliers_of(ship.id)) {
        const Transfer& sent = find_id(turn.world().game().ships, id)->transfer;
        ship.fuel += sent.fuel;
        for (const auto kind : {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum, &Cargo::supplies,
                                &Cargo::clans, &Cargo::ammunition}) {
            ship.cargo.*kind += sent.cargo.*kind;
        }
        each.doubt_if(ship.fuel > ship.design.tank || ship.cargo.total() > ship.design.hold,
                      Doubt::UnmodelledOrders);
    }
}

} // namespace warpline
