#include "turn/phases.hpp"

namespace warpline {
namespace {

/// The base's order is for this turn, and for a ship that is there.
const Footprint* recycling_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint takes_it{.changes = {Effect::Exposure}};
    const Planet* planet =
        turn.age_of_view() == 0 ? turn.world().space().planet_at(each.ship.position) : nullptr;
    return only_if(planet != nullptr && planet->base && planet->owner == turn.world().game().player &&
                       each.ship.id != 0 && planet->base->recycles_ship == each.ship.id,
                   takes_it);
}

void recycle(Turn& /*turn*/, ShipTurn& each) {
    hold(each, Failure::Cause::Recycled);
    each.ship.is_broken_up = true;
    each.progress.has_tow_lock = false;
    end_orders(each.ship);
}

} // namespace

const Phase phases::recycling{
    .name = "recycling", .run = recycle, .footprint = recycling_footprint, .sign = Event::Held};

} // namespace warpline
