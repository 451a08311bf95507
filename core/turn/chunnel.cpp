#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr Kilotons chunnel_cost{50};
constexpr int firecloud = 56;

bool holds_still_for_chunnel(const ChunnelRules& rules, const ShipTurn& end) {
    return end.ship.orders.warp.value == 0 && !end.had(Event::Towed) &&
           !(rules.towing_forbids && end.had(Event::Towing)) &&
           (!rules.fail_damage || end.ship.damage < *rules.fail_damage);
}

bool comes_along(const ShipTurn& opener, const ShipTurn& other) {
    return opener.ship.can(&other == &opener ? Ability::ChunnelSelf : Ability::ChunnelOthers) &&
           other.ship.position == opener.record.stop && !other.had(Event::Chunnelled);
}

} // namespace

int chunnel_mate_id(const Ship& ship) {
    const std::string& code = ship.orders.friendly_code;
    const bool opens = ship.can(Ability::ChunnelSelf) || ship.can(Ability::ChunnelOthers);
    return opens && code.size() == 3 && code.find_first_not_of("0123456789") == std::string::npos
               ? std::stoi(code)
               : 0;
}

/// Both ends stand still, so their places are those of the move: two ships that name each other swap.
void open_chunnel(Turn& turn, ShipTurn& each) {
    const int mate_id = chunnel_mate_id(each.ship);
    if (mate_id == 0 || !turn.is_first()) {
        return;
    }
    const ShipTurn* mate = turn.find(mate_id);
    if (mate == nullptr || mate == &each || !mate->ship.can(Ability::ChunnelTarget)) {
        // Any three digits make a friendly code, so this is no failure. An ally's ship might answer to it.
        each.doubt_if(each.ship.orders.warp.value == 0 &&
                          find_id(turn.world().game().contacts, mate_id) != nullptr,
                      Doubt::ChunnelConditions);
        return;
    }
    const ChunnelRules& rules = turn.rules().chunnel;
    const std::int64_t q = squared_length(turn.world().space().way(each.record.stop, mate->record.stop));
    // The code stays after a chunnel. A ship that is with its mate, or flying elsewhere, means nothing by it.
    if (q == 0 || (each.record.move.step != Offset{} && !each.had(Event::Towed))) {
        return;
    }
    if (!turn.settings().chunnels || !holds_still_for_chunnel(rules, each) ||
        !holds_still_for_chunnel(rules, *mate) || each.ship.fuel < rules.least_fuel ||
        mate->record.move.fuel_left == 0_kt || q < rules.least_q) {
        each.note(Event::ChunnelFailed);
        return;
    }
    each.ship.fuel -= chunnel_cost;
    const bool usual_hulls = each.ship.design.hull_id == firecloud && mate->ship.design.hull_id == firecloud;
    const bool unsure = q < rules.certain_q || (!rules.hull_limits_known && !usual_hulls);
    each.doubt_if(unsure, Doubt::ChunnelConditions);
    for (ShipTurn& other : turn.ships()) {
        if (comes_along(each, other)) {
            other.ship.position = mate->record.stop;
            other.note(Event::Chunnelled);
            other.doubt_if(unsure, Doubt::ChunnelConditions);
        }
    }
}

} // namespace warpline
