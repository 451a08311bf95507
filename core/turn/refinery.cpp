#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* refinery_footprint(const Turn& turn, const ShipTurn& each) {
    // The room in the tank limits what is made.
    static constexpr Footprint refines{{Input::Fuel}, {Effect::GainsFuel, Effect::Load}};
    const Ship& ship = each.ship;
    if (!ship.can(Ability::Refinery)) {
        return nullptr;
    }
    const bool has_supplies = ship.cargo.supplies > 0_kt;
    return only_if(ship.can(Ability::Alchemy) ? has_supplies && turn.rules().alchemy.combines_with_refinery
                                              : ship.cargo.minerals() > 0_kt &&
                                                    (has_supplies || ship.can(Ability::AdvancedRefinery)),
                   refines);
}

bool is_usable(Kilotons Cargo::*mineral, std::string_view code) {
    const auto only = named_mineral(code, "al");
    return (only == nullptr || only == mineral) && named_mineral(code, "na") != mineral;
}

/// n = min(S, usable minerals, tank room), where an advanced refinery needs no S.
Kilotons refine_minerals(const AlchemyRules& rules, Ship& ship, std::string_view code, Kilotons room) {
    const bool needs_supplies = !ship.can(Ability::AdvancedRefinery);
    const Kilotons most = needs_supplies ? std::min(room, ship.cargo.supplies) : room;
    Kilotons made;
    for (const auto mineral : rules.refining_order) {
        if (!rules.refinery_obeys_codes || is_usable(mineral, code)) {
            const Kilotons used = std::min(most - made, ship.cargo.*mineral);
            ship.cargo.*mineral -= used;
            made += used;
        }
    }
    if (needs_supplies) {
        ship.cargo.supplies -= made;
    }
    return made;
}

/// n = min(S div 4, tank room), or S div 3 with an advanced refinery.
Kilotons refine_supplies(Ship& ship, Kilotons room) {
    const int supplies_for_one = ship.can(Ability::AdvancedRefinery) ? 3 : 4;
    const Kilotons made = std::min(ship.cargo.supplies / supplies_for_one, room);
    ship.cargo.supplies -= supplies_for_one * made;
    return made;
}

void make_fuel(Turn& turn, ShipTurn& each) {
    const AlchemyRules& rules = turn.rules().alchemy;
    Ship& ship = each.ship;
    const std::string code = special_code(turn.rules(), ship);
    const bool advanced = ship.can(Ability::AdvancedRefinery);
    if (!turn.settings().alchemy || (code == "NAL" && (!advanced || rules.advanced_refinery_obeys_nal))) {
        return;
    }
    if (advanced && !turn.settings().advanced_refinery) {
        each.doubt_if(ship.can(Ability::Alchemy), Doubt::UnmodelledAbility);
        return;
    }
    offer_supplies_to_repair(turn, each);
    const Kilotons room = ship.free_tank();
    ship.fuel +=
        ship.can(Ability::Alchemy) ? refine_supplies(ship, room) : refine_minerals(rules, ship, code, room);
}

} // namespace

const Phase phases::refinery{"refining", make_fuel, refinery_footprint};

} // namespace warpline
