#include "turn/starbases.hpp"

#include "turn/phases.hpp"

#include <utility>

namespace warpline {
namespace {

using BaseOrder = bool Starbase::*;

/// An ally's base unloads only a ship with its code.
bool serves(const World& world, const Planet* planet, BaseOrder order, const Ship& ship) {
    return planet != nullptr && planet->base && *planet->base.*order && is_a_friends(world, *planet, ship) &&
           (order == &Starbase::refuels || planet->owner == world.game().player ||
            planet->friendly_code == ship.orders.friendly_code);
}

template <BaseOrder Order>
std::vector<Circle> serving_bases(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (serves(turn.world(), &planet, Order, ship)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

const Footprint* refuelling_footprint(const Turn& turn, const ShipTurn& /*each*/) {
    static constexpr Footprint fills{{Input::Place, Input::History, Input::Fuel}, {Effect::GainsFuel}};
    return only_if(turn.world().base_orders().refuels && !turn.settings().unlimited_fuel, fills);
}

/// What the rest of the fleet asks of this base next turn.
struct Queue {
    Kilotons taken_before; ///< by ships that are not played here
    bool has_earlier_ship = false;
    Kilotons wanted_later;
};

Queue queue_at(const Turn& turn, const Ship& ship) {
    Queue queue;
    const auto& claims = turn.world().preview().claims;
    if (const auto here = claims.find(ship.position); here != claims.end()) {
        for (const Preview::Claim& claim : here->second) {
            if (claim.ship != ship.id) {
                const bool is_earlier = claim.ship < ship.id;
                queue.taken_before += turn.find(claim.ship) == nullptr
                                          ? claim.beamed_up + (is_earlier ? claim.wanted : 0_kt)
                                          : 0_kt;
                queue.has_earlier_ship = queue.has_earlier_ship || (is_earlier && claim.wanted > 0_kt);
                queue.wanted_later += is_earlier ? 0_kt : claim.wanted;
            }
        }
    }
    return queue;
}

/// The lowest id is served first.
void refuel(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Planet* planet = turn.world().space().planet_at(ship.position);
    const Kilotons room = ship.free_tank();
    if (!serves(turn.world(), planet, &Starbase::refuels, ship) || room == 0_kt ||
        each.had(Event::Destroyed)) {
        return;
    }
    Stock* stock = turn.surface_of(*planet);
    const Queue queue = queue_at(turn, ship);
    const Kilotons there = stock != nullptr ? std::max(0_kt, stock->fuel - queue.taken_before) : 0_kt;
    const Kilotons taken = std::min(there, room);
    const bool is_contested = taken < room
                                  ? queue.has_earlier_ship || (taken > 0_kt && queue.wanted_later > 0_kt)
                                  : queue.wanted_later > there - taken;
    if (stock != nullptr && turn.age_of_view() == 0) {
        each.doubt_if(is_contested && turn.is_open(Doubt::BaseQueue), Doubt::BaseQueue);
    } else {
        each.doubt_if(taken < room || is_contested, Doubt::PlanetStock);
    }
    if (stock != nullptr) {
        stock->fuel -= taken;
    }
    ship.fuel += taken;
    each.record.fuel_from_base = taken;
    each.record.events.add_if(taken > 0_kt, Event::Refuelled);
}

bool has_freight(const Ship& ship) {
    return ship.cargo.total() > ship.cargo.ammunition;
}

const Footprint* unloading_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint empties{{Input::Place}, {Effect::Load}};
    if (!turn.world().base_orders().unloads || each.ship.cargo.total() == 0_kt) {
        return nullptr;
    }
    return has_freight(each.ship) ? &empties : &changes_nothing;
}

/// The money goes with it.
void put_down_freight(Turn& turn, Ship& ship) {
    Stock* stock = turn.surface_of(*turn.world().space().planet_at(ship.position));
    for (const Commodity commodity : commodities) {
        const Kilotons amount =
            commodity != Commodity::Fuel ? std::exchange(carried(ship, commodity), {}) : 0_kt;
        if (stock != nullptr) {
            stocked(*stock, commodity) += amount;
        }
    }
}

void unload(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (serves(turn.world(), turn.world().space().planet_at(ship.position), &Starbase::unloads, ship)) {
        each.record.events.add_if(has_freight(ship), Event::Unloaded);
        if (has_freight(ship)) {
            put_down_freight(turn, ship);
        }
        const bool takes_all =
            ship.cargo.ammunition > 0_kt && turn.goes_otherwise_here(Doubt::UnloadedAmmunition);
        ship.cargo = {.ammunition = takes_all ? 0_kt : ship.cargo.ammunition};
    }
}

} // namespace

bool is_refuelled_at(const World& world, const Ship& ship, Position at) {
    const Planet* planet = world.base_orders().refuels && !world.settings().unlimited_fuel
                               ? world.space().planet_at(at)
                               : nullptr;
    return serves(world, planet, &Starbase::refuels, ship) && planet->surface && planet->surface->fuel > 0_kt;
}

bool may_be_refuelled_by_an_ally(const World& world, const Ship& ship) {
    const Planet* planet = world.space().planet_at(ship.position);
    return planet != nullptr && !planet->base && ship.free_tank() > 0_kt &&
           world.game().neighbour(planet->owner).shares_planets;
}

bool is_unloaded_at(const World& world, const Ship& ship, Position at) {
    return has_freight(ship) && serves(world, world.space().planet_at(at), &Starbase::unloads, ship);
}

const Phase phases::base_refuelling{.name = "starbase refuelling",
                                    .run = refuel,
                                    .footprint = refuelling_footprint,
                                    .sites = serving_bases<&Starbase::refuels>,
                                    .sign = Event::Refuelled};
const Phase phases::base_unloading{.name = "starbase unloading",
                                   .run = unload,
                                   .footprint = unloading_footprint,
                                   .sites = serving_bases<&Starbase::unloads>,
                                   .sign = Event::Unloaded};

} // namespace warpline
