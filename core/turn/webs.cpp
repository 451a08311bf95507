#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool has_web_shield_at(const Turn& turn, Position at) {
    return std::any_of(turn.ships().begin(), turn.ships().end(), [&](const ShipTurn& other) {
        return other.ship.can(Ability::WebShield) && other.ship.position == at;
    });
}

const Footprint* web_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint drains{{Input::Place, Input::Fuel}, {Effect::LosesFuel}};
    static constexpr Footprint drains_unless_shielded{
        {Input::Place, Input::ExactPlace, Input::Fuel, Input::OtherShips}, {Effect::LosesFuel}};
    if (turn.world().draining_webs().empty() ||
        each.ship.design.abilities.has_any({Ability::WebProof, Ability::WebShield})) {
        return nullptr;
    }
    const bool has_escort = std::any_of(turn.ships().begin(), turn.ships().end(), [](const ShipTurn& other) {
        return other.ship.can(Ability::WebShield);
    });
    return has_escort ? &drains_unless_shielded : &drains;
}

std::vector<Circle> web_sites(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Web& web : turn.world().draining_webs()) {
        sites.push_back(web.drains);
    }
    return sites;
}

/// A web may be swept before it drains, and one that should have shrunk away from the ship may have been fed.
void drain_by_webs(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Space& space = turn.world().space();
    int around = 0;
    int near = 0;
    for (const Web& web : turn.world().draining_webs()) {
        if (holds(space, {web.drains.centre, web.may_reach}, ship.position)) {
            ++near;
            around += holds(space, web.drains, ship.position) ? 1 : 0;
        }
    }
    if (near == 0 || has_web_shield_at(turn, ship.position)) {
        return;
    }
    if (turn.goes_otherwise(Doubt::WebDrain)) {
        around = around > 0 ? 0 : near;
    }
    const int draining = turn.rules().each_web_drains ? around : std::min(around, 1);
    const Kilotons drained = std::min(ship.fuel, draining * turn.settings().web_drain);
    each.record.events.add_if(drained > 0_kt, Event::Drained);
    each.record.fuel_drained = drained;
    ship.fuel -= drained;
}

} // namespace

const Phase phases::web_drain{"web drain", drain_by_webs, web_footprint, web_sites};

} // namespace warpline
