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
    return is_gathering(ship.orders.mission) || loads_for_fighters(world, ship) ||
           ship.orders.mission == Mission::GatherTorpedoes;
}

bool exchanges_fighters(const Orders& orders) {
    return orders.mission == Mission::SendFighters || orders.mission == Mission::ReceiveFighters;
}

HostRules amended(HostRules rules, const std::function<void(HostRules&)>& amend) {
    if (amend) {
        amend(rules);
    }
    return rules;
}

} // namespace

World::World(Game game, const std::function<void(HostRules&)>& amend)
    : game_(std::move(game)), rules_(amended(without_idle_phases(host_rules(game_), game_), amend)),
      space_(game_.planets, rules_.wrap, std::max(rules_.well.range, rules_.jump.well.range)) {
    index_map();
    index_contacts();
    for (const Ship& ship : game_.ships) {
        index_ship(ship);
    }
    unclaimed_ = unclaimed_in(game_);
    preview_ = preview_of(*this);
}

void World::index_contacts() {
    for (const Contact& contact : game_.contacts) {
        contacts_by_place_.emplace(contact.position, &contact);
        if (const Hull* hull = hull_of(contact); hull != nullptr && hull->abilities.has(Ability::AntiCloak)) {
            foreign_anti_cloak_ships_.emplace_back(&contact, hull->abilities);
        }
    }
    rechargers_ = rechargers_in(game_);
}

void World::index_map() {
    int pulls_in_a_row = game_.planets.empty() ? 0 : 1;
    for (const Planet& planet : game_.planets) {
        if (rules_.well_order == WellOrder::RisingIdsInTurn) {
            const auto wells = space_.wells_around(planet.position, rules_.well);
            pulls_in_a_row += wells.size() > 1 && wells.back() != &planet ? 1 : 0;
        }
        base_orders_.refuels |= planet.base && planet.base->refuels;
        base_orders_.unloads |= planet.base && planet.base->unloads;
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
    const auto webs = std::stable_partition(hostile_fields_.begin(), hostile_fields_.end(),
                                            [](const Minefield& field) { return !field.web; });
    hostile_mines_ = webs - hostile_fields_.begin();
    for (const Minefield& web : std::span(webs, hostile_fields_.end())) {
        const int beyond = rules_.mines.only_crystal_webs_drain ? 1 : 0;
        const LightYears radius =
            rules_.mines.decay_comes_before_drain ? radius_after_decay(*this, web) : web.radius;
        if (!rules_.mines.only_crystal_webs_drain || game_.neighbour(web.owner).race == Race::Crystal) {
            draining_webs_.push_back({{web.centre, {radius.value + beyond}}, {web.radius.value + beyond}});
        }
    }
    for (int turn = 1; turn <= turns_of_forecast && !game_.sky.storms.empty(); ++turn) {
        weather_.push_back(forecast_weather(game_, rules_.storms, space_, turn));
    }
}

void World::index_ship(const Ship& ship) {
    const Orders& orders = ship.orders;
    for (const int target : {orders.mission == Mission::Tow ? orders.target : 0, ship.transfer.to_ship,
                             orders.take_on.partner, receiver_id(orders)}) {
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
    if (ship.design.abilities.has_any({Ability::CommandShip, Ability::WebShield})) {
        patrons_by_place_.emplace(ship.position, ship.id);
    }
    if (is_ordered_to_rob(ship)) {
        robbers_by_place_.emplace(ship.position, ship.id);
    }
    if (exchanges_fighters(orders)) {
        fighter_exchangers_.push_back(ship.id);
    }
    if (works_minefields(*this, ship)) {
        minefield_workers_.push_back(ship.id);
    }
    const Ship* mate = find_id(game_.ships, chunnel_mate_id(ship));
    if (mate != nullptr && (mate->can(Ability::ChunnelTarget) || ship.can(Ability::ChunnelToProbes)) &&
        orders.warp.value == 0 && mate->orders.warp.value == 0 && mate->position != ship.position) {
        // If the mate has gone on by a chunnel of its own, the opener follows from there.
        openers_by_place_.insert({{ship.position, ship.id}, {mate->position, ship.id}});
    }
}

std::vector<const Contact*> World::contacts_at(Position at) const {
    std::vector<const Contact*> found;
    for (auto [entry, end] = contacts_by_place_.equal_range(at); entry != end; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

std::span<const Minefield> World::fields_against(const Design& design) const {
    if (design.abilities.has(Ability::Pod)) {
        return {};
    }
    return {hostile_fields_.data(),
            design.abilities.has(Ability::WebShield) ? hostile_mines_ : hostile_fields_.size()};
}

std::span<const Weather> World::weather_in(int turn) const {
    return turn <= std::ssize(weather_) ? weather_[turn - 1] : std::span<const Weather>();
}

const Planet* World::base_repairing(int ship_id) const {
    const auto found = bases_by_ship_.find(ship_id);
    return found != bases_by_ship_.end() ? found->second : nullptr;
}

void World::add_related(const Ship& ship, std::vector<int>& ids) const {
    ids.insert(ids.end(), {ship.orders.target, ship.orders.take_on.partner, chunnel_mate_id(ship)});
    for (const Handover& handover : ship.orders.handovers) {
        ids.push_back(handover.other_ship);
    }
    append_ids(ids, actors_by_target_, ship.id);
    append_ids(ids, actors_by_target_, ship.orders.mission == Mission::Tow ? ship.orders.target : 0);
    if (takes_from_planet(*this, ship)) {
        append_ids(ids, gatherers_by_place_, ship.position);
    }
    if (works_minefields(*this, ship)) {
        ids.insert(ids.end(), minefield_workers_.begin(), minefield_workers_.end());
    }
    append_ids(ids, patrons_by_place_, ship.position);
    if (is_ordered_to_rob(ship) || ship.orders.mission == Mission::Tow) {
        append_ids(ids, robbers_by_place_, ship.position);
    }
    if (exchanges_fighters(ship.orders)) {
        ids.insert(ids.end(), fighter_exchangers_.begin(), fighter_exchangers_.end());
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
