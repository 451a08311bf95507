#include "turn/phases.hpp"

#include "turn/passage.hpp"

namespace warpline {

void fall_into_well(Turn& turn, ShipTurn& each) {
    const Space& space = turn.world().space();
    TurnRecord& record = each.record;
    const Passage passage = passage_of(record);
    const WellShape well = well_for(turn.rules(), passage);
    const Position end = space.pull(record.stop, well, turn.rules().well_order);
    if (end == record.stop) {
        return;
    }
    each.ship.position = end;
    each.note(Event::Pulled);
    record.reached_aim = record.reached_aim || space.pull(record.aim, well, turn.rules().well_order) == end;
    // VPA gives the ship to the highest id under every host.
    each.doubt_if(space.pull(record.stop, well, WellOrder::HighestId) != end, Doubt::SeveralWells);
    turn.doubt_here_if(each, space.wells_around(record.stop, well).size() > 1, Doubt::SeveralWells);
    each.doubt_if(space.planet_at(end)->planetoid, Doubt::Cartography);
    if (ShipTurn* towed = each.had(Event::Towing) ? turn.find(record.partner) : nullptr) {
        towed->ship.position = end;
        towed->note(Event::Pulled);
    }
}

} // namespace warpline
