#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* torpedo_footprint(const Turn& turn, const ShipTurn& each) {
    return only_if(is_ordered_to_build_torpedoes(turn.rules(), each.ship), changes_own_load);
}

const Footprint* planet_torpedo_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint from_the_planet{{Input::Place, Input::History}, {Effect::Load}};
    return only_if(each.ship.orders.mission == Mission::GatherTorpedoes && each.ship.design.launchers > 0,
                   from_the_planet);
}

std::vector<Circle> planets_with_stock(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (planet.surface) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// As many as the planet pays for and the hold takes. Other limits are not known.
void build_from_planet(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Game& game = turn.world().game();
    const Planet* planet = turn.world().space().planet_at(ship.position);
    each.doubt_mass_if(planet != nullptr || ship.cargo.minerals() > 0_kt, Doubt::MissionAmount);
    const bool is_friendly =
        planet != nullptr && (planet->owner == game.player || game.neighbour(planet->owner).is_friend);
    if (Stock* stock = is_friendly ? turn.surface_of(*planet) : nullptr) {
        const Kilotons built =
            std::min({stock->tritanium, stock->duranium, stock->molybdenum, ship.free_hold(),
                      stock->money / std::max(1, ship.design.torpedo_cost),
                      ship.orders.terms.value_or(MissionTerms{}).limit()});
        for (const auto mineral : {&Stock::tritanium, &Stock::duranium, &Stock::molybdenum}) {
            stock->*mineral -= built;
        }
        stock->money -= ship.design.torpedo_cost * built;
        ship.cargo.ammunition += built;
    }
}

/// A torpedo takes one kiloton of each mineral.
void build_torpedoes(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt &&
        (!turn.rules().dry_ship_builds_torpedoes || turn.goes_otherwise_here(Doubt::WorkWithoutFuel))) {
        return;
    }

    Cargo& cargo = ship.cargo;
    Kilotons built = std::min({cargo.tritanium, cargo.duranium, cargo.molybdenum});
    if (ship.design.torpedo_cost > 0) {
        built = std::min(built, ship.money / ship.design.torpedo_cost);
    }

    cargo.tritanium -= built;
    cargo.duranium -= built;
    cargo.molybdenum -= built;
    cargo.ammunition += built;
    ship.money -= ship.design.torpedo_cost * built;
}

} // namespace

bool is_ordered_to_build_torpedoes(const HostRules& rules, const Ship& ship) {
    return ship.design.launchers > 0 &&
           (ship.orders.mission == Mission::BuildTorpedoes || has_code(rules, ship, "mkt"));
}

const Phase phases::torpedoes{"building torpedoes", build_torpedoes, torpedo_footprint};
const Phase phases::planet_torpedoes{"building torpedoes from the planet", build_from_planet,
                                     planet_torpedo_footprint, planets_with_stock};

} // namespace warpline
