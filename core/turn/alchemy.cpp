#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Three supplies make one kiloton, of each mineral but `except` alike.
void make_evenly(Cargo& cargo, Kilotons Cargo::*except) {
    const Kilotons each = cargo.supplies / (except != nullptr ? 6 : 9);
    for (const auto mineral : {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum}) {
        if (mineral != except) {
            cargo.*mineral += each;
            cargo.supplies -= 3 * each;
        }
    }
}

const Footprint* alchemy_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(ship.can(Ability::Alchemy) &&
                       !(ship.can(Ability::Refinery) && turn.rules().alchemy.combines_with_refinery),
                   changes_own_load);
}

void make_minerals(Turn& turn, ShipTurn& each) {
    const AlchemyRules& rules = turn.rules().alchemy;
    Cargo& cargo = each.ship.cargo;
    const std::string code = special_code(turn.rules(), each.ship);
    if (!turn.settings().alchemy || code == "NAL") {
        return;
    }
    offer_supplies_to_repair(turn, each);
    if (const auto only = named_mineral(code, "al")) {
        const Kilotons used = rules.single_mineral_lot * (cargo.supplies / rules.single_mineral_lot);
        cargo.*only += used / 3;
        cargo.supplies -= used;
    } else {
        const auto except = rules.two_mineral_codes ? named_mineral(code, "na") : nullptr;
        const bool in_large_lots = except != nullptr && turn.goes_otherwise_here(Doubt::AlchemyLots);
        const Kilotons set_aside{in_large_lots ? cargo.supplies.value % (2 * rules.single_mineral_lot) : 0};
        cargo.supplies -= set_aside;
        make_evenly(cargo, except);
        cargo.supplies += set_aside;
    }
}

} // namespace

Kilotons Cargo::*named_mineral(std::string_view code, std::string_view prefix) {
    if (code.size() != 3 || !code.starts_with(prefix)) {
        return nullptr;
    }
    switch (code.back()) {
    case 't':
        return &Cargo::tritanium;
    case 'd':
        return &Cargo::duranium;
    case 'm':
        return &Cargo::molybdenum;
    default:
        return nullptr;
    }
}

const Phase phases::alchemy{"alchemy", make_minerals, alchemy_footprint};

} // namespace warpline
