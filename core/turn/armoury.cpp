#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

Kilotons torpedoes_to_lay(std::string_view code, Kilotons stock) {
    if (code.size() != 3 || !code.starts_with("md")) {
        return stock;
    }
    const char amount = code.back();
    if (amount == 'h' || amount == 'q') {
        return stock / (amount == 'h' ? 2 : 4);
    }
    if (amount >= '0' && amount <= '9') {
        return std::min(stock, amount == '0' ? 100_kt : (amount - '0') * 10_kt);
    }
    return stock;
}

const Footprint* laying_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(ship.orders.mission == Mission::LayMines && turn.settings().minefields &&
                       ship.design.launchers > 0,
                   changes_own_load);
}

void lay_mines(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt || ship.cargo.ammunition == 0_kt) {
        return;
    }
    ship.cargo.ammunition -= torpedoes_to_lay(ship.orders.friendly_code, ship.cargo.ammunition);
    const World& world = turn.world();
    for (const Minefield& field : world.game().minefields) {
        each.doubt_if(field.owner == world.game().player && is_inside(world.space(), field, ship.position),
                      Doubt::FieldLimit);
    }
}

const Footprint* torpedo_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    const Orders& orders = each.ship.orders;
    return only_if(each.ship.design.launchers > 0 &&
                       (orders.friendly_code == "mkt" || orders.mission == Mission::BuildTorpedoes),
                   changes_own_load);
}

/// A torpedo takes one kiloton of each mineral.
void build_torpedoes(Turn& /*turn*/, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    Cargo& cargo = ship.cargo;
    Kilotons built = std::min({cargo.tritanium, cargo.duranium, cargo.molybdenum});
    if (ship.design.torpedo_cost > 0) {
        built = std::min(built, Kilotons{ship.money / ship.design.torpedo_cost});
    }
    cargo.tritanium -= built;
    cargo.duranium -= built;
    cargo.molybdenum -= built;
    cargo.ammunition += built;
    ship.money -= built.value * ship.design.torpedo_cost;
}

bool builds_by_code(Race race, const Ship& ship) {
    return ship.orders.friendly_code == "lfm" &&
           (race == Race::Robot || race == Race::Colonies || race == Race::Rebel);
}

const Footprint* fighter_footprint(const Turn& turn, const ShipTurn& each) {
    const Race race = turn.world().game().race;
    const Ship& ship = each.ship;
    return only_if(ship.design.bays > 0 &&
                       (race == Race::Rebel || ship.orders.mission == Mission::BuildFighters ||
                        builds_by_code(race, ship)),
                   changes_own_load);
}

/// A fighter takes 3 tritanium, 2 molybdenum and 5 supplies.
void build_fighters(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.fuel == 0_kt) {
        return;
    }
    each.doubt_if(builds_by_code(turn.world().game().race, ship) &&
                      turn.world().space().planet_at(ship.position) != nullptr,
                  Doubt::PlanetStock);
    Cargo& cargo = ship.cargo;
    const Kilotons built = std::min({cargo.tritanium / 3, cargo.molybdenum / 2, cargo.supplies / 5});
    cargo.tritanium -= 3 * built;
    cargo.molybdenum -= 2 * built;
    cargo.supplies -= 5 * built;
    cargo.ammunition += built;
}

} // namespace

const Phase phases::mine_laying{"laying mines", lay_mines, laying_footprint};
const Phase phases::torpedoes{"building torpedoes", build_torpedoes, torpedo_footprint};
const Phase phases::fighters{"building fighters", build_fighters, fighter_footprint};

} // namespace warpline
