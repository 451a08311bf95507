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

} // namespace

void lay_mines(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.orders.mission != Mission::LayMines || !turn.settings().minefields || ship.fuel == 0_kt ||
        ship.design.launchers == 0 || ship.cargo.ammunition == 0_kt) {
        return;
    }
    ship.cargo.ammunition -= torpedoes_to_lay(ship.orders.friendly_code, ship.cargo.ammunition);
    const World& world = turn.world();
    for (const Minefield& field : world.game().minefields) {
        each.doubt_if(field.owner == world.game().player && is_inside(world.space(), field, ship.position),
                      Doubt::FieldLimit);
    }
}

/// A torpedo takes one kiloton of each mineral.
void build_torpedoes(Turn& /*turn*/, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.design.launchers == 0 || ship.fuel == 0_kt ||
        (ship.orders.friendly_code != "mkt" && ship.orders.mission != Mission::BuildTorpedoes)) {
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

/// A fighter takes 3 tritanium, 2 molybdenum and 5 supplies.
void build_fighters(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (ship.design.bays == 0 || ship.fuel == 0_kt) {
        return;
    }
    const Race race = turn.world().game().race;
    const bool by_code = ship.orders.friendly_code == "lfm" &&
                         (race == Race::Robot || race == Race::Colonies || race == Race::Rebel);
    if (!by_code && race != Race::Rebel && ship.orders.mission != Mission::BuildFighters) {
        return;
    }
    each.doubt_if(by_code && turn.world().space().planet_at(ship.position) != nullptr, Doubt::PlanetStock);
    Cargo& cargo = ship.cargo;
    const Kilotons built = std::min({cargo.tritanium / 3, cargo.molybdenum / 2, cargo.supplies / 5});
    cargo.tritanium -= 3 * built;
    cargo.molybdenum -= 2 * built;
    cargo.supplies -= 5 * built;
    cargo.ammunition += built;
}

} // namespace warpline
