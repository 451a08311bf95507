#include "turn/world.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

template <typename Key>
void append_ids(std::vector<int>& ids, const std::multimap<Key, int>& index, const Key& key) {
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
        ids.push_back(entry->second);
    }
}

bool takes_from_planet(const World& world, const Ship& ship) {
    return is_gathering(ship.orders.mission) || loads_for_fighters(world, ship);
}

HostRules amended(HostRules rules, const std::function<void(HostRules&)>& amend) {
    if (amend) {
        amend(rules);
    }
    return rules;
}

} // namespace

World::World(Game game, const std::function<void(HostRules&)>& amend)
    : game_(std::move(game)), rules_(amended(host_rules(game_), amend)),
      space_(game_.planets, rules_.wrap, std::max(rules_.well.range, rules_.jump.well.range)) {
    for (const Contact& contact : game_.contacts) {
        contact_positions_.insert(contact.position);
        const Hull* hull = find_id(game_.ship_list.hulls, contact.hull_id.value_or(0));
        if (hull != nullptr && hull->abilities.has(Ability::AntiCloak)) {
            foreign_anti_cloak_ships_.emplace_back(&contact, hull->abilities);
        }
    }
    int pulls_in_a_row = game_.planets.empty() ? 0 : 1;
    for (const Planet& planet : game_.planets) {
        if (rules_.well_order == WellOrder::RisingIdsInTurn) {
            const auto wells = space_.wells_around(planet.position, rules_.well);
            pulls_in_a_row += wells.size() > 1 && wells.back() != &planet ? 1 : 0;
        }
        if (planet.base && planet.base->repairs_ship != 0) {
            bases_by_ship_.emplace(planet.base->repairs_ship, &planet);
        }
    }
    longest_pull_ = pulls_in_a_row * rules_.well.radius();
    for (const Minefield& field : game_.minefields) {
        if (field.hostile && (field.web ? game_.settings.webs : game_.settings.minefields)) {
            hostile_fields_.push_back(field);
        }
    }
    std::copy_if(hostile_fields_.begin(), hostile_fields_.end(), std::back_inserter(hostile_webs_),
                 [](const Minefield& field) { return field.web; });
    for (const Ship& ship : game_.ships) {
        const Orders& orders = ship.orders;
        for (const int target : {orders.mission == Mission::Tow ? orders.target : 0, ship.transfer.to_ship,
                                 orders.take_on.partner}) {
            if (target != 0) {
                actors_by_target_.emplace(target, ship.id);
            }
        }
        if (takes_from_planet(*this, ship)) {
            gatherers_by_place_.emplace(ship.position, ship.id);
        }
        if (ship.can(Ability::AntiCloak)) {
            own_anti_cloak_ships_.push_back(&ship);
        }
        if (works_minefields(*this, ship)) {
            minefield_workers_.push_back(ship.id);
        }
        const Ship* mate = find_id(game_.ships, chunnel_mate_id(ship));
        if (mate != nullptr && mate->can(Ability::ChunnelTarget) && orders.warp.value == 0 &&
            mate->orders.warp.value == 0 && mate->position != ship.position) {
            // If the mate has gone on by a chunnel of its own, the opener follows from there.
            openers_by_place_.insert({{ship.position, ship.id}, {mate->position, ship.id}});
        }
    }
}

const Planet* World::base_repairing(int ship_id) const {
    const auto found = bases_by_ship_.find(ship_id);
    return found != bases_by_ship_.end() ? found->second : nullptr;
}

void World::add_related(const Ship& ship, std::vector<int>& ids) const {
    ids.insert(ids.end(), {ship.orders.target, ship.orders.take_on.partner, chunnel_mate_id(ship)});
    append_ids(ids, actors_by_target_, ship.id);
    append_ids(ids, actors_by_target_, ship.orders.mission == Mission::Tow ? ship.orders.target : 0);
    if (takes_from_planet(*this, ship)) {
        append_ids(ids, gatherers_by_place_, ship.position);
    }
    if (works_minefields(*this, ship)) {
        ids.insert(ids.end(), minefield_workers_.begin(), minefield_workers_.end());
    }
    for (const Ship* watcher : own_anti_cloak_ships_) {
        if (wants_to_cloak(ship) && is_exposed_to(ship, watcher->design.abilities)) {
            ids.push_back(watcher->id);
        }
    }
}

Game with_host(Game game, Host host, std::string reason) {
    const auto is_phost = [](Host kind) { return kind == Host::PHost || kind == Host::PHostAccurate; };
    if (host != game.host.kind && !(is_phost(host) && is_phost(game.host.kind))) {
        game.host.version.reset();
    }
    game.host.kind = host;
    game.host.reason = std::move(reason);
    return game;
}

} // namespace warpline
