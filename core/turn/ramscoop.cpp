#include "turn/phases.hpp"

#include "rules/fuel.hpp"
#include "turn/passage.hpp"

namespace warpline {
namespace {

double distance_scooped(const World& world, const Passage& passage, bool cloaked) {
    const double reach = permitted_reach(world.rules().movement, passage.flight, passage.move);
    const double share = cloaked && world.rules().scoop.half_when_cloaked ? 0.5 : 1;
    return std::min(flown_distance(passage.flight), reach) * share;
}

} // namespace

Kilotons scooped_fuel(const World& world, const Passage& passage, bool cloaked) {
    const int rate = world.settings().ramscoop_fuel_per_ly;
    if (passage.jumped) {
        return 0_kt;
    }
    switch (world.rules().scoop.measure) {
    case ScoopMeasure::NearestStepLength:
        return {static_cast<int>(std::lround(rate * length(passage.move.step)))};
    case ScoopMeasure::WholeStepLength:
        return {rate * exact_distance(passage.move.step).value};
    case ScoopMeasure::DistanceFlown:
        break;
    }
    return {static_cast<int>(rate * distance_scooped(world, passage, cloaked))};
}

void scoop_fuel(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const ScoopRules& rules = turn.rules().scoop;
    if (!ship.can(Ability::Ramscoop) || each.had(Event::Towed) ||
        (each.had(Event::Intercepting) && !rules.while_intercepting)) {
        return;
    }
    const Passage passage = passage_of(each.record);
    const Kilotons room = std::max(0_kt, ship.design.tank - ship.fuel);
    const Kilotons gain = std::min(room, scooped_fuel(turn.world(), passage, each.had(Event::Cloaked)));
    ship.fuel += gain;
    if (rules.measure == ScoopMeasure::DistanceFlown && gain > 0_kt) {
        // VPA truncates the distance first.
        const int whole = static_cast<int>(distance_scooped(turn.world(), passage, each.had(Event::Cloaked)));
        each.doubt_if(Kilotons{whole * turn.settings().ramscoop_fuel_per_ly} < gain, Doubt::ScoopRounding);
    }
}

} // namespace warpline
