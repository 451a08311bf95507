#include "turn/phases.hpp"

namespace warpline {
namespace {

/// An ally's base is seldom seen, so its planet counts without one.
bool may_clone_at(const Game& game, const Planet& planet) {
    return planet.owner == game.player
               ? planet.base.has_value()
               : game.host.kind != Host::THost && game.neighbour(planet.owner).shares_planets;
}

bool has_the_tech(const ShipList& list, const TechLevels& base, const Design& design) {
    const auto tech_of = [](const std::vector<Weapon>& weapons, int type) {
        const Weapon* weapon = find_id(weapons, type);
        return weapon != nullptr ? weapon->tech : 0;
    };
    return base.hulls >= design.hull_tech && base.engines >= design.engine_tech &&
           base.beams >= tech_of(list.beams, design.beam_type) &&
           base.torpedoes >= tech_of(list.launchers, design.torpedo_type);
}

bool is_cloned_at(const Game& game, const Planet& planet, const Design& design) {
    return may_clone_at(game, planet) && planet.base &&
           has_the_tech(game.ship_list, planet.base->tech, design) &&
           (planet.owner != game.player || !game.own_hulls.contains(design.hull_id));
}

const Footprint* cloning_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint holds_it{{Input::Place}, {Effect::Exposure}};
    return only_if(has_code(turn.rules(), each.ship, "cln") && turn.settings().cloning, holds_it);
}

std::vector<Circle> cloning_bases(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (is_cloned_at(turn.world().game(), planet, ship.design)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// The price of the clone and the limit on ships are not looked at, so the other side is always open.
void hold_for_cloning(Turn& turn, ShipTurn& each) {
    const Game& game = turn.world().game();
    const Planet* planet = turn.world().space().planet_at(each.ship.position);
    if (planet != nullptr && may_clone_at(game, *planet) &&
        is_cloned_at(game, *planet, each.ship.design) != turn.goes_otherwise(Doubt::Cloning)) {
        hold(each, Failure::Cause::Cloned);
        each.ship.orders.warp = {0};
    }
}

} // namespace

const Phase phases::cloning{.name = "cloning",
                            .run = hold_for_cloning,
                            .footprint = cloning_footprint,
                            .sites = cloning_bases,
                            .sign = Event::Held};

} // namespace warpline
