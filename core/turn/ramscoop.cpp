#include "turn/phases.hpp"

#include "rules/fuel.hpp"

namespace warpline {
namespace {

double distance_scooped(const World& world, const Passage& passage, bool cloaked) {
    const double reach = permitted_reach(world.rules().movement, passage.flight, passage.move);
    const double share = cloaked && world.rules().scoop.half_when_cloaked ? 0.5 : 1;
    return std::min(flown_distance(passage.flight), reach) * share;
}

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

const Footprint* scoop_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint scoops{{Input::Warp, Input::Waypoint, Input::Fuel}, {Effect::GainsFuel}};
    return only_if(each.ship.can(Ability::Ramscoop) && !each.had(Event::Towed) &&
                       (!each.had(Event::Intercepting) || turn.rules().scoop.while_intercepting),
                   scoops);
}

void scoop_fuel(const World& world, const Design& design, Landing& ship) {
    const Kilotons room = ship.events.has(Event::InNebula) ? 0_kt : std::max(0_kt, design.tank - ship.fuel);
    ship.fuel += std::min(room, scooped_fuel(world, ship.passage, ship.events.has(Event::Cloaked)));
}

/// VPA truncates the distance first.
void doubt_scoop(Turn& turn, ShipTurn& each) {
    if (turn.rules().scoop.measure == ScoopMeasure::DistanceFlown) {
        const int whole = static_cast<int>(
            distance_scooped(turn.world(), passage_of(each.record), each.had(Event::Cloaked)));
        const Kilotons with_less =
            each.recorded_fuel + Kilotons{whole * turn.settings().ramscoop_fuel_per_ly};
        if (with_less < each.ship.fuel && turn.goes_otherwise(Doubt::ScoopRounding)) {
            each.ship.fuel = with_less;
        }
    }
}

} // namespace

const Phase phases::ramscoop{
    .name = "ramscoop", .run = doubt_scoop, .footprint = scoop_footprint, .land = scoop_fuel};

} // namespace warpline
