#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Parts of one type.
struct PartSet {
    int type = 0;
    int count = 0;

    bool operator==(const PartSet&) const = default;
};

/// The best complete set that the ship's own parts and the store make up between them, or else its own.
PartSet best_set(PartSet own, int complete, const std::map<int, int>& store) {
    for (auto offer = store.rbegin(); offer != store.rend() && offer->first >= own.type && complete > 0;
         ++offer) {
        if (offer->second + (offer->first == own.type ? own.count : 0) >= complete) {
            return {offer->first, complete};
        }
    }
    return own;
}

/// Calls `change` on the engines, the beams and the launchers: the ship's set, a complete one's count, and
/// the store's member. It returns the set to be fitted.
template <typename Change>
Design with_parts(const ShipList& list, Design design, const Change& change) {
    const Hull* hull = find_id(list.hulls, design.hull_id);
    const Hull most = hull != nullptr
                          ? Hull{.most_beams = hull->most_beams, .most_launchers = hull->most_launchers}
                          : Hull{};
    const auto mass_of = [](const std::vector<Weapon>& weapons, PartSet set) {
        const Weapon* weapon = find_id(weapons, set.type);
        return weapon != nullptr ? set.count * weapon->mass : 0_kt;
    };
    const auto exchange = [&](const std::vector<Weapon>& weapons, int& type, int& count, int complete,
                              auto kind) {
        const PartSet old{type, count};
        const PartSet fitted = change(old, std::max(complete, count), kind);
        design.fittings += mass_of(weapons, fitted) - mass_of(weapons, old);
        type = fitted.type;
        count = fitted.count;
    };
    const PartSet engines = change({design.engine_id, design.engines}, design.engines, &BaseStore::engines);
    if (const Engine* engine = find_id(list.engines, engines.type);
        engine != nullptr && engines.type != design.engine_id) {
        design.set_engine(*engine);
    }
    exchange(list.beams, design.beam_type, design.beams, most.most_beams, &BaseStore::beams);
    const int old_launchers = design.torpedo_type;
    exchange(list.launchers, design.torpedo_type, design.launchers, most.most_launchers,
             &BaseStore::launchers);
    if (const Weapon* launcher = find_id(list.launchers, design.torpedo_type);
        launcher != nullptr && launcher->id != old_launchers) {
        design.torpedo_cost = launcher->torpedo_cost;
    }
    return design;
}

using Shelf = std::map<int, int> BaseStore::*;

bool has_better_parts(const Turn& turn, const Planet* planet, const Design& design) {
    return planet != nullptr && planet->base && planet->owner == turn.world().game().player &&
           design !=
               with_parts(turn.world().game().ship_list, design, [&](PartSet own, int complete, Shelf shelf) {
                   return best_set(own, complete, turn.store_of(*planet).*shelf);
               });
}

std::vector<Circle> refitting_bases(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (has_better_parts(turn, &planet, ship.design)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// A ship with other engines is beyond every bound that was drawn for it.
const Footprint* refit_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint at_a_base{{Input::Place, Input::History, Input::Anything},
                                         {Effect::GainsFuel, Effect::Load}};
    const Ship& ship = each.ship;
    if (ship.orders.mission != Mission::Refit) {
        return nullptr;
    }
    return turn.age_of_view() > 0
               ? &at_a_base
               : only_if(has_better_parts(turn, turn.world().space().planet_at(ship.position), ship.design),
                         unknown_footprint);
}

/// The old parts go into the store, where a later ship may find them.
void refit_ship(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Planet* planet = turn.world().space().planet_at(ship.position);
    if (!has_better_parts(turn, planet, ship.design) ||
        (ship.fuel == 0_kt && !turn.goes_otherwise(Doubt::RefitWithoutFuel))) {
        return;
    }
    const Design old = ship.design;
    ship.design = with_parts(turn.world().game().ship_list, old, [&](PartSet own, int complete, Shelf shelf) {
        std::map<int, int>& store = turn.changed_store_of(*planet).*shelf;
        const PartSet fitted = best_set(own, complete, store);
        if (fitted != own) {
            store[own.type] += own.count;
            store[fitted.type] -= fitted.count;
        }
        return fitted;
    });
    // No source says what becomes of torpedoes that fit no longer, or whether empty mounts are filled.
    each.doubt_mass_if((ship.design.torpedo_type != old.torpedo_type && ship.cargo.ammunition > 0_kt) ||
                           ship.design.beams != old.beams || ship.design.launchers != old.launchers,
                       Doubt::MissionAmount);
    each.doubt_mass_if(turn.age_of_view() > 0, Doubt::BaseStore);
}

} // namespace

const Phase phases::refit{"super refit", refit_ship, refit_footprint, refitting_bases};

} // namespace warpline
