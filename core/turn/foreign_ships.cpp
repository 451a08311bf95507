#include "base/limits.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool may_tow(const World& world, const Contact& other, const Ship& ship) {
    const Hull* hull = world.hull_of(other);
    if (hull != nullptr && hull->engines < 2 && !hull->abilities.has(Ability::Tow) &&
        !world.settings().one_engine_towing) {
        return false;
    }
    const bool may_be_gravitonic = hull == nullptr || hull->abilities.has(Ability::Gravitonic);
    return !world.rules().tow.conditions_confirmed || ship.fuel == world.rules().fuel_to_break_free ||
           !breaks_free(world, ship, full_reach({limits::warp}, may_be_gravitonic));
}

} // namespace

bool may_be_seized(const World& world, const Ship& ship) {
    // Nobody can aim a tow beam at a ship that is not seen, or rob one that stays hidden.
    const bool stays_hidden = ship.is_cloaked && wants_to_cloak(ship) &&
                              ship.fuel > cloak_cost(world.game(), ship) &&
                              !is_too_damaged_to_cloak(world.settings(), ship, ship.damage);
    const std::vector<const Contact*> others = world.contacts_at(ship.position);
    return std::any_of(others.begin(), others.end(), [&](const Contact* other) {
        const Neighbour owner = world.game().neighbour(other->owner);
        return !owner.is_friend && ((owner.race == Race::Privateer && !stays_hidden) ||
                                    (!ship.is_cloaked && may_tow(world, *other, ship)));
    });
}

} // namespace warpline
