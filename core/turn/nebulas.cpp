#include "turn/phases.hpp"

namespace warpline {
namespace {

std::vector<Circle> nebula_sites(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Region& nebula : turn.world().game().sky.nebulas) {
        sites.push_back({nebula.centre, nebula.radius, false});
    }
    return sites;
}

const Footprint* nebula_cloak_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint uncloaks{{Input::Place}, {Effect::Exposure}};
    return only_if(has_plain_cloak(each.ship), uncloaks);
}

/// The cloak is taken to be paid for all the same.
void uncloak_in_nebula(Turn& turn, ShipTurn& each) {
    if (each.had(Event::Cloaked) && is_in_nebula(turn.world(), each.ship.position)) {
        drop_cloak(each, Failure::Cause::Nebula);
        if (turn.goes_otherwise(Doubt::NebulaCloak)) {
            each.ship.fuel += cloak_cost(turn.world().game(), each.ship);
        }
    }
}

const Footprint* nebula_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint chokes_ramscoop{{Input::Place}, {Effect::LosesFuel}};

    return each.ship.can(Ability::Ramscoop) ? &chokes_ramscoop
                                            : only_if(has_plain_cloak(each.ship), changes_nothing);
}

void end_in_nebula(const World& world, const Design& design, Landing& ship) {
    ship.events.add_if(design.abilities.has(Ability::Ramscoop) && is_in_nebula(world, ship.at),
                       Event::InNebula);
}

void uncloak_after_move(Turn& turn, ShipTurn& each) {
    if (has_plain_cloak(each.ship) && is_in_nebula(turn.world(), each.ship.position)) {
        drop_cloak(each, Failure::Cause::Nebula);
    }
}

} // namespace

bool is_in_nebula(const World& world, Position at) {
    const std::vector<Region>& nebulas = world.game().sky.nebulas;
    return std::any_of(nebulas.begin(), nebulas.end(), [&](const Region& nebula) {
        return holds(world.space(), {nebula.centre, nebula.radius, false}, at);
    });
}

const Phase phases::nebula_cloak{"cloaking in a nebula", uncloak_in_nebula, nebula_cloak_footprint,
                                 nebula_sites};
const Phase phases::nebula{"nebula", uncloak_after_move, nebula_footprint, nebula_sites, end_in_nebula};

} // namespace warpline
