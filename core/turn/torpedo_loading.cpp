#include "turn/phases.hpp"

namespace warpline {
namespace {

bool loads(const World& world, const Planet* planet, const Ship& ship) {
    return planet != nullptr && planet->base && planet->base->loads_torpedoes &&
           is_a_friends(world, *planet, ship);
}

int torpedoes_in(const BaseStore& store, const Ship& ship) {
    const auto found = store.torpedoes.find(ship.design.torpedo_type);
    return found != store.torpedoes.end() ? found->second : 0;
}

/// Of the ship's type, at a base that loads them into this ship.
int torpedoes_for(const Turn& turn, const Planet* planet, const Ship& ship) {
    return loads(turn.world(), planet, ship) ? torpedoes_in(turn.store_of(*planet), ship) : 0;
}

const Footprint* torpedo_loading_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint adds_load{{Input::Place, Input::History}, {Effect::Load, Effect::AddsCargo}};
    return only_if(each.ship.design.launchers > 0 && each.ship.free_hold() > 0_kt, adds_load);
}

/// By the stores as they were seen, since the turn that is asked may have just emptied one.
std::vector<Circle> loading_bases(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (loads(turn.world(), &planet, ship) && torpedoes_in(planet.base->store, ship) > 0) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// What the ships that are not played here get next turn, as far as they come first.
Kilotons taken_by_others(const Turn& turn, const Ship& ship) {
    Kilotons taken;
    for (auto [entry, end] = turn.world().preview().torpedoes.equal_range(ship.position); entry != end;
         ++entry) {
        const Preview::Torpedoes& other = entry->second;
        if (other.type == ship.design.torpedo_type && (other.ship < ship.id || turn.age_of_view() > 0) &&
            turn.find(other.ship) == nullptr) {
            taken += other.count;
        }
    }
    return taken;
}

void load_torpedoes(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Space& space = turn.world().space();
    each.doubt_mass_if(turn.is_open(Doubt::TorpedoLoading) && turn.age_of_view() == 0 &&
                           torpedoes_for(turn, space.planet_at(each.record.start), ship) > 0,
                       Doubt::TorpedoLoading);
    const Planet* planet = space.planet_at(ship.position);
    const Kilotons taken =
        std::min(ship.free_hold(), Kilotons{torpedoes_for(turn, planet, ship)} - taken_by_others(turn, ship));
    // The store may be empty by a later turn.
    if (taken <= 0_kt || (turn.age_of_view() > 0 && turn.goes_otherwise(Doubt::BaseStore))) {
        return;
    }
    turn.changed_store_of(*planet).torpedoes[ship.design.torpedo_type] -= taken.value;
    ship.cargo.ammunition += taken;
    each.record.torpedoes_from_base = taken;
}

} // namespace

const Phase phases::torpedo_loading{"loading torpedoes", load_torpedoes, torpedo_loading_footprint,
                                    loading_bases};

} // namespace warpline
