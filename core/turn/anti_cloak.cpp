#include "turn/phases.hpp"

namespace warpline {
namespace {

/// A ship that would catch a cloaker within its range.
struct Watcher {
    int id = 0;
    Position at;
    const ShipTurn* own = nullptr;
};

/// A foreign ship is taken to stay where it was seen.
std::vector<Watcher> watchers_of(const Turn& turn, const Ship& ship) {
    std::vector<Watcher> watchers;
    for (const auto& [contact, abilities] : turn.world().foreign_anti_cloak_ships()) {
        if (is_exposed_to(ship, abilities)) {
            watchers.push_back({contact->id, contact->position});
        }
    }
    for (const ShipTurn& other : turn.ships()) {
        if (is_exposed_to(ship, other.ship.design.abilities) &&
            !turn.settings().anti_cloak_spares_own_ships &&
            other.start_damage < turn.settings().anti_cloak_fail_damage &&
            !(other.ship.id == ship.id && turn.rules().cloak.anti_cloak_spares_itself)) {
            watchers.push_back({other.ship.id, other.record.start, &other});
        }
    }
    return watchers;
}

const Footprint* anti_cloak_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint saves_the_cloaks_fuel{{Input::Place}, {Effect::GainsFuel}};
    if (!wants_to_cloak(each.ship) || !turn.settings().anti_cloak) {
        return nullptr;
    }
    const std::vector<Watcher> watchers = watchers_of(turn, each.ship);
    // Where an interceptor stands may depend on the cloaker's own moves.
    if (std::any_of(watchers.begin(), watchers.end(), [](const Watcher& watcher) {
            return watcher.own != nullptr && watcher.own->ship.orders.intercepts();
        })) {
        return &unknown_footprint;
    }
    return only_if(!watchers.empty(), saves_the_cloaks_fuel);
}

std::vector<Circle> anti_cloak_sites(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Watcher& watcher : watchers_of(turn, ship)) {
        sites.push_back({watcher.at, anti_cloak_range});
    }
    return sites;
}

/// A ship that is caught at the start of the turn pays nothing for its cloak.
void uncloak(Turn& turn, ShipTurn& each) {
    const std::int64_t rim = squared_length({anti_cloak_range.value, 0});
    for (const Watcher& watcher : watchers_of(turn, each.ship)) {
        const std::int64_t q = squared_length(turn.world().space().way(watcher.at, each.ship.position));
        if (q > rim) {
            continue;
        }
        const bool has_fuel = watcher.own == nullptr || watcher.own->record.start_fuel > 0_kt;
        const bool is_unsure = turn.is_open(Doubt::AntiCloak) || (has_fuel && q == rim);
        const bool is_wrong =
            (is_unsure && turn.goes_otherwise(Doubt::AntiCloak)) ||
            (has_fuel && (watcher.own == nullptr ? turn.goes_otherwise(Doubt::ForeignAntiCloak)
                                                 : turn.goes_otherwise_here(Doubt::OwnAntiCloak)));
        if (has_fuel != is_wrong) {
            each.fail({Event::CloakFailed, Failure::Cause::Uncloaked, watcher.id});
            return;
        }
    }
}

const Footprint* late_anti_cloak_footprint(const Turn& turn, const ShipTurn& each) {
    return only_if(each.had(Event::Cloaked) && turn.settings().anti_cloak, changes_nothing);
}

/// One that is caught after the move has paid.
void uncloak_after_moves(Turn& turn, ShipTurn& each) {
    for (const Watcher& watcher : watchers_of(turn, each.ship)) {
        const Position at = watcher.own != nullptr ? watcher.own->ship.position : watcher.at;
        if ((watcher.own == nullptr || watcher.own->ship.fuel > 0_kt) &&
            holds(turn.world().space(), {at, anti_cloak_range}, each.ship.position)) {
            drop_cloak(each, Failure::Cause::Uncloaked, watcher.id);
        }
    }
}

} // namespace

bool is_exposed_to(const Ship& ship, Abilities of_anti_cloak_ship) {
    return ship.can(Ability::Cloak) &&
           of_anti_cloak_ship.has(ship.can(Ability::AntiCloakImmunity) ? Ability::AdvancedAntiCloak
                                                                       : Ability::AntiCloak);
}

const Phase phases::anti_cloak{.name = "anti-cloak",
                               .run = uncloak,
                               .footprint = anti_cloak_footprint,
                               .sites = anti_cloak_sites,
                               .sign = Event::CloakFailed};

const Phase phases::late_anti_cloak{"anti-cloak after the move", uncloak_after_moves,
                                    late_anti_cloak_footprint};

} // namespace warpline
