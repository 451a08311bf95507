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
    const Passage passage = passage_of(record);
    const WellShape well = well_for(turn.rules(), passage);
    Position& end = each.ship.position;
    record.reached_aim = record.reached_aim || pulled_to(turn.world(), record.aim, passage) == end;
    if (each.had(Event::PassedWormhole)) {
        return;
    }
    // VPA gives the ship to the highest id under every host.
    const Position by_highest_id = space.pull(record.stop, well, WellOrder::HighestId);
    if (by_highest_id != end && turn.goes_otherwise(Doubt::SeveralWells)) {
        end = by_highest_id;
    } else if (turn.is_open(Doubt::SeveralWells)) {
        const std::vector<const Planet*> wells = space.wells_around(record.stop, well);
        const auto other = std::find_if(wells.begin(), wells.end(),
                                        [&](const Planet* planet) { return planet->position != end; });
        if (other != wells.end() && turn.goes_otherwise(Doubt::SeveralWells)) {
            end = (*other)->position;
        }
    }
    if (ShipTurn* towed = each.had(Event::Towing) ? turn.find(record.partner) : nullptr;
        towed != nullptr && towed->ship.position == record.stop) {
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
