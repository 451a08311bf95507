#include "turn/webs.hpp"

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
    if (turn.world().widest_webs().empty() ||
        each.ship.design.abilities.has_any({Ability::WebProof, Ability::WebShield})) {
        return nullptr;
    }
    const bool has_escort = std::any_of(turn.ships().begin(), turn.ships().end(), [](const ShipTurn& other) {
        return other.ship.can(Ability::WebShield);
    });
    return has_escort ? &drains_unless_shielded : &drains;
}

double reach_of_drain(const World& world, const Field& web) {
    return web.radius + (world.rules().mines.only_crystal_webs_drain ? 1 : 0);
}

/// Within them the drain changes as the webs shrink, which the Stepper allows for.
std::vector<Circle> web_sites(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Field& web : turn.world().widest_webs()) {
        sites.push_back(circle_around(web.centre, reach_of_drain(turn.world(), web)));
    }
    return sites;
}

void drain_by_webs(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    const auto webs_around = [&](const Fields& fields) {
        return static_cast<int>(std::ranges::count_if(fields, [&](const Field& field) {
            if (!drains_at(world, field, ship.position)) {
                return false;
            }
            const bool has_its_code = has_the_code_of(world.settings(), field, ship);
            each.doubt_if(has_its_code, Doubt::FieldCode);
            return !has_its_code;
        }));
    };
    const int as_seen = webs_around(world.widest_webs());
    if (as_seen == 0 || has_web_shield_at(turn, ship.position)) {
        return;
    }
    int around = webs_around(turn.fields().at_the_drain);
    if (around < as_seen && turn.goes_otherwise(Doubt::MinesCleared)) {
        around = as_seen;
    } else if (around > 0 && turn.goes_otherwise(Doubt::WebDrain)) {
        around = 0;
    }
    const int draining = turn.rules().each_web_drains ? around : std::min(around, 1);
    const Kilotons drained = std::min(ship.fuel, draining * turn.settings().web_drain);
    each.record.events.add_if(drained > 0_kt, Event::Drained);
    each.record.fuel_drained = drained;
    ship.fuel -= drained;
}

} // namespace

bool is_a_draining_web(const World& world, const Field& field) {
    return field.web && field.hostile && world.settings().web_drain > 0_kt &&
           (!world.rules().mines.only_crystal_webs_drain ||
            world.game().neighbour(field.owner).race == Race::Crystal);
}

bool drains_at(const World& world, const Field& field, Position at) {
    return field.web && is_within(world.space(), field.centre, reach_of_drain(world, field), at) &&
           is_a_draining_web(world, field);
}

const Phase phases::web_drain{"web drain", drain_by_webs, web_footprint, web_sites};

} // namespace warpline
