#include "base/text.hpp"
#include "turn/phases.hpp"

namespace warpline {

/// The opener's mate need not be in sight, and its code is not seen.
bool may_be_chunnelled_by_another(const World& world, const ShipTurn& each) {
    const Ship& ship = each.ship;
    if (!world.settings().chunnels || !world.has_contact_at(ship.position) || each.had(Event::Chunnelled)) {
        return false;
    }
    const std::optional<std::int64_t> id = whole_number(ship.orders.friendly_code);
    const Contact* named = id ? find_id(world.game().contacts, static_cast<int>(*id)) : nullptr;
    const bool is_taken_by_any =
        each.record.flight.warp.value == 0 || each.had(Event::Cloaked) || ship.fuel == 0_kt;
    return std::ranges::any_of(world.contacts_at(ship.position), [&](const Contact* opener) {
        const Hull* hull = world.hull_of(*opener);
        return hull != nullptr && hull->abilities.has(Ability::ChunnelOthers) &&
               (is_taken_by_any || (named != nullptr && named->owner == opener->owner) ||
                (world.rules().chunnels_take_allies && world.game().neighbour(opener->owner).is_friend));
    });
}

} // namespace warpline
