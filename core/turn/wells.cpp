#include "turn/phases.hpp"

namespace warpline {
namespace {

/// None for a ship at warp 1 or standing still.
WellShape well_for(const HostRules& rules, const Passage& passage) {
    if (passage.jumped) {
        return rules.jump.well;
    }
    return passage.flight.warp.value >= 2 && passage.move.step != Offset{} ? rules.well : WellShape{};
}

const Footprint* well_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint pulls{{Input::Place, Input::Warp}, {Effect::Position}};
    return only_if(!turn.world().game().planets.empty() && !each.had(Event::Towed), pulls);
}

void fall_into_well(const World& world, const Design& /*design*/, Landing& ship) {
    const Position end = pulled_to(world, ship.at, ship.passage);
    ship.events.add_if(end != ship.at, Event::Pulled);
    ship.at = end;
}

void note_pull(Turn& turn, ShipTurn& each) {
    if (!each.had(Event::Pulled)) {
        return;
    }
    const Space& space = turn.world().space();
    TurnRecord& record = each.record;
    const Position end = each.ship.position;
    const Passage passage = passage_of(record);
    const WellShape well = well_for(turn.rules(), passage);
    record.reached_aim = record.reached_aim || pulled_to(turn.world(), record.aim, passage) == end;
    // VPA gives the ship to the highest id under every host.
    each.doubt_if(space.pull(record.stop, well, WellOrder::HighestId) != end, Doubt::SeveralWells);
    if (turn.rules().open_points.has(Doubt::SeveralWells)) {
        each.doubt_if(space.wells_around(record.stop, well).size() > 1, Doubt::SeveralWells);
    }
    each.doubt_if(space.planet_at(end)->planetoid, Doubt::Cartography);
    if (ShipTurn* towed = each.had(Event::Towing) ? turn.find(record.partner) : nullptr) {
        towed->ship.position = end;
        towed->note(Event::Pulled);
    }
}

} // namespace

Position pulled_to(const World& world, Position at, const Passage& passage) {
    return world.space().pull(at, well_for(world.rules(), passage), world.rules().well_order);
}

const Phase phases::warp_well{
    .name = "warp well", .run = note_pull, .footprint = well_footprint, .land = fall_into_well};

} // namespace warpline
