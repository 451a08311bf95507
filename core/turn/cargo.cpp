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

const Footprint* gathering_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint fuel{{Input::Place, Input::History, Input::Fuel}, {Effect::GainsFuel}};
    static constexpr Footprint cargo{{Input::Place, Input::History}, {Effect::Load}};
    const Mission mission = each.ship.orders.mission;
    return only_if(is_gathering(mission) && !turn.world().game().planets.empty(),
                   mission == Mission::BeamUpFuel ? fuel : cargo);
}

bool lets_ships_gather(const Game& game, const Planet& planet) {
    return planet.surface && (planet.owner == 0 || planet.owner == game.player);
}

std::vector<Circle> stocked_planets(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (lets_ships_gather(turn.world().game(), planet)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

void gather(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Planet* planet = turn.world().space().planet_at(ship.position);
    const bool wants_fuel = ship.orders.mission == Mission::BeamUpFuel;
    const Kilotons room = wants_fuel ? ship.design.tank - ship.fuel : ship.design.hold - ship.cargo.total();
    if (planet == nullptr || room <= 0_kt) {
        return;
    }
    if (ship.fuel == 0_kt && !wants_fuel && !turn.rules().dry_ship_gathers_cargo) {
        return;
    }
    Stock* stock = lets_ships_gather(turn.world().game(), *planet) ? turn.surface_of(*planet) : nullptr;
    each.doubt_if(stock == nullptr || turn.age_of_view() > 0, Doubt::PlanetStock);
    if (stock != nullptr) {
        const Goods goods = goods_to_beam_up(*stock, ship);
        const Kilotons taken = std::min(goods.on_planet, room);
        turn.doubt_here_if(each, ship.fuel == 0_kt && taken > 0_kt, Doubt::WorkWithoutFuel);
        goods.on_planet -= taken;
        goods.aboard += taken;
    }
}

const Footprint* transfer_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint hands_over{.changes = {Effect::OtherShips}};
    return only_if(each.ship.transfer.to_ship != 0, hands_over);
}

/// The goods have already left the sender's hold, so only the receiver changes.
void hand_over(Turn& turn, ShipTurn& sender) {
    const Transfer sent = std::exchange(sender.ship.transfer, {});
    ShipTurn* receiver = turn.find(sent.to_ship);
    if (receiver == nullptr) {
        turn.map().sent_to_contacts[sent.to_ship] += sent.fuel + sent.cargo.total();
        return;
    }
    Ship& ship = receiver->ship;
    ship.fuel += sent.fuel;
    for (const auto kind : {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum, &Cargo::supplies,
                            &Cargo::clans, &Cargo::ammunition}) {
        ship.cargo.*kind += sent.cargo.*kind;
    }
    receiver->doubt_if(ship.fuel > ship.design.tank || ship.cargo.total() > ship.design.hold,
                       Doubt::UnmodelledOrders);
}

} // namespace

bool is_gathering(Mission mission) {
    return mission >= Mission::BeamUpFuel && mission <= Mission::BeamUpSupplies;
}

const Phase phases::beam_up{"beaming up", gather, gathering_footprint, stocked_planets};
const Phase phases::transfers{"transfer", hand_over, transfer_footprint};

} // namespace warpline
