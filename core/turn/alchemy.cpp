#include "turn/phases.hpp"

namespace warpline {
namespace {

/// The mineral that a code such as "alt" or "nad" names.
Kilotons* named_mineral(Cargo& cargo, std::string_view code, std::string_view prefix) {
    if (code.size() != 3 || !code.starts_with(prefix)) {
        return nullptr;
    }
    switch (code.back()) {
    case 't':
        return &cargo.tritanium;
    case 'd':
        return &cargo.duranium;
    case 'm':
        return &cargo.molybdenum;
    default:
        return nullptr;
    }
}

/// Three supplies make one kiloton, of each mineral but `except` alike.
void make_evenly(Cargo& cargo, const Kilotons* except) {
    const Kilotons each = cargo.supplies / (except != nullptr ? 6 : 9);
    for (Kilotons* mineral : {&cargo.tritanium, &cargo.duranium, &cargo.molybdenum}) {
        if (mineral != except) {
            *mineral += each;
            cargo.supplies -= 3 * each;
        }
    }
}

const Footprint* alchemy_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.can(Ability::Alchemy), changes_own_load);
}

void make_minerals(Turn& turn, ShipTurn& each) {
    Cargo& cargo = each.ship.cargo;
    const std::string_view code = each.ship.orders.friendly_code;
    if (!turn.settings().alchemy || code == "NAL") {
        return;
    }
    const Kilotons supplies = cargo.supplies;
    if (Kilotons* only = named_mineral(cargo, code, "al")) {
        const int lot = turn.rules().single_mineral_lot;
        const Kilotons used = lot * (supplies / lot);
        turn.doubt_here_if(each, supplies.value % 9 >= 3, Doubt::AlchemyLots);
        *only += used / 3;
        cargo.supplies -= used;
    } else {
        make_evenly(cargo, turn.rules().two_mineral_codes ? named_mineral(cargo, code, "na") : nullptr);
    }
    each.doubt_if(each.ship.fuel == 0_kt && cargo.supplies != supplies, Doubt::WorkWithoutFuel);
}

const Footprint* refinery_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    // The room in the tank limits what is made.
    static constexpr Footprint refines{{Input::Fuel}, {Effect::GainsFuel, Effect::Load}};
    const Ship& ship = each.ship;
    return only_if(ship.can(Ability::Refinery) && ship.cargo.minerals() > 0_kt &&
                       (ship.cargo.supplies > 0_kt || ship.can(Ability::AdvancedRefinery)),
                   refines);
}

void make_fuel(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const bool advanced = ship.can(Ability::AdvancedRefinery);
    const bool switched_off =
        ship.orders.friendly_code == "NAL" && (!advanced || turn.rules().advanced_refinery_obeys_nal);
    if (switched_off || !(advanced ? turn.settings().advanced_refinery : turn.settings().alchemy)) {
        return;
    }
    Kilotons made = std::min(ship.cargo.minerals(), std::max(0_kt, ship.design.tank - ship.fuel));
    if (!advanced) {
        made = std::min(made, ship.cargo.supplies);
        ship.cargo.supplies -= made;
    }
    each.doubt_if(ship.fuel == 0_kt && made > 0_kt, Doubt::WorkWithoutFuel);
    ship.fuel += made;
    for (Kilotons* mineral : {&ship.cargo.tritanium, &ship.cargo.duranium, &ship.cargo.molybdenum}) {
        const Kilotons used = std::min(made, *mineral);
        *mineral -= used;
        made -= used;
    }
}

} // namespace

const Phase phases::alchemy{"alchemy", make_minerals, alchemy_footprint};
const Phase phases::refinery{"refining", make_fuel, refinery_footprint};

} // namespace warpline
