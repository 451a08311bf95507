#include "base/limits.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// The most that the mission asks for of each kind.
Stock goods_wanted(const Settings& settings, const Orders& orders) {
    constexpr Kilotons all{limits::mass};

    switch (orders.mission) {
    case Mission::BeamUpFuel:
        return {.fuel = all};
    case Mission::BeamUpDuranium:
        return {.duranium = all};
    case Mission::BeamUpTritanium:
        return {.tritanium = all};
    case Mission::BeamUpMolybdenum:
        return {.molybdenum = all};
    case Mission::BeamUpSupplies:
        return {.supplies = all};
    case Mission::BeamUpClans:
        return {.clans = settings.beam_up_clans ? orders.terms.value_or(MissionTerms{}).limit() : 0_kt};
    default:
        break;
    }
    Stock wanted = settings.beam_up_multiple ? orders.goods_wanted.value_or(Stock{}) : Stock{};
    wanted.clans = settings.beam_up_clans ? wanted.clans : 0_kt;
    return wanted;
}

const Footprint* gathering_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint fuel{{Input::Place, Input::History, Input::Fuel}, {Effect::GainsFuel}};
    static constexpr Footprint cargo{{Input::Place, Input::History}, {Effect::Load, Effect::AddsCargo}};
    static constexpr Footprint both{{Input::Place, Input::History, Input::Fuel},
                                    {Effect::GainsFuel, Effect::Load}};
    const Mission mission = each.ship.orders.mission;
    if (!is_gathering(mission) || turn.world().game().planets.empty()) {
        return nullptr;
    }
    return mission == Mission::BeamUpGoods ? &both : mission == Mission::BeamUpFuel ? &fuel : &cargo;
}

bool lets_ship_gather(const World& world, const Planet& planet, const Ship& ship) {
    return planet.surface && (planet.owner == 0 || is_a_friends(world, planet, ship));
}

std::vector<Circle> stocked_planets(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (lets_ship_gather(turn.world(), planet, ship)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// n = min(the planet's stock, room): fuel, and then the cargo in this order. The last clan stays. Returns
/// whether the stock sufficed.
bool take_goods(Stock& stock, const Stock& wanted, Ship& ship) {
    bool suffices = true;
    const auto take = [&](Kilotons Stock::*kind, Kilotons& aboard, Kilotons room, Kilotons stays = {}) {
        const Kilotons asked = std::min(wanted.*kind, room);
        const Kilotons taken = std::clamp(stock.*kind - stays, 0_kt, asked);
        stock.*kind -= taken;
        aboard += taken;
        suffices = suffices && taken == asked;
    };
    Cargo& cargo = ship.cargo;
    take(&Stock::fuel, ship.fuel, ship.free_tank());
    take(&Stock::tritanium, cargo.tritanium, ship.free_hold());
    take(&Stock::duranium, cargo.duranium, ship.free_hold());
    take(&Stock::molybdenum, cargo.molybdenum, ship.free_hold());
    take(&Stock::clans, cargo.clans, ship.free_hold(), 1_kt);
    take(&Stock::supplies, cargo.supplies, ship.free_hold());
    return suffices;
}

void gather(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Orders& orders = ship.orders;
    const Planet* planet = turn.world().space().planet_at(ship.position);
    const bool must_wait = ship.fuel == 0_kt &&
                           ((orders.mission != Mission::BeamUpFuel && !turn.rules().dry_ship_gathers_cargo) ||
                            turn.goes_otherwise_here(Doubt::WorkWithoutFuel));
    if (planet == nullptr || must_wait) {
        return;
    }
    // The command is in a message that has not been read.
    each.doubt_if(orders.mission == Mission::BeamUpGoods && !orders.goods_wanted && turn.age_of_view() == 0,
                  Doubt::PlanetStock);
    each.doubt_mass_if(orders.mission == Mission::BeamUpClans && turn.settings().beam_up_clans &&
                           orders.terms.value_or(MissionTerms{}).most == 0,
                       Doubt::MissionAmount);
    Stock* stock = lets_ship_gather(turn.world(), *planet, ship) ? turn.surface_of(*planet) : nullptr;
    const Stock wanted = goods_wanted(turn.settings(), orders);
    const bool suffices = stock != nullptr && take_goods(*stock, wanted, ship);
    if (!suffices && (stock == nullptr || turn.age_of_view() > 0) &&
        turn.goes_otherwise(Doubt::PlanetStock)) {
        Stock plenty = wanted;
        take_goods(plenty, wanted, ship);
    }
}

} // namespace

bool is_gathering(Mission mission) {
    return mission >= Mission::BeamUpFuel && mission <= Mission::BeamUpGoods;
}

const Phase phases::beam_up{"beaming up", gather, gathering_footprint, stocked_planets};

} // namespace warpline
