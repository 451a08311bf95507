#include "turn/world.hpp"

#include "turn/field_rules.hpp"
#include "turn/open_points.hpp"
#include "turn/phases.hpp"
#include "turn/starbases.hpp"
#include "turn/steps.hpp"
#include "turn/webs.hpp"

namespace warpline {
namespace {

template <typename Key>
void append_ids(std::vector<int>& ids, const std::multimap<Key, int>& index, const Key& key) {
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
        ids.push_back(entry->second);
    }
}

/// A ship's stages are indexed one after another, so a repeat can only be the key's latest entry.
template <typename Key>
void add_once(std::multimap<Key, int>& index, const Key& key, int id) {
    const auto [first, end] = index.equal_range(key);
    if (first == end || std::prev(end)->second != id) {
        index.emplace_hint(end, key, id);
    }
}

bool takes_from_planet(const World& world, const Ship& ship) {
    return is_gathering(ship.orders.mission) || loads_for_fighters(world, ship) ||
           ship.orders.mission == Mission::GatherTorpedoes || ship.orders.mission == Mission::Refit;
}

bool exchanges_fighters(const Orders& orders) {
    return orders.mission == Mission::SendFighters || orders.mission == Mission::ReceiveFighters;
}

Game with_free_fuel_if_unlimited(Game game) {
    if (Settings& settings = game.settings; settings.unlimited_fuel) {
        settings.cloak_fuel_burn = settings.ramscoop_fuel_per_ly = 0;
        settings.web_drain = settings.web_hit_loss = 0_kt;
    }
    return game;
}

HostRules amended(HostRules rules, const std::function<void(HostRules&)>& amend) {
    if (amend) {
        amend(rules);
    }
    return rules;
}

} // namespace

World::World(Game game, const std::function<void(HostRules&)>& amend)
    : game_(with_free_fuel_if_unlimited(std::move(game))),
      rules_(amended(without_idle_phases(host_rules(game_), game_), amend)),
      space_(game_.planets, rules_.wrap, std::max(rules_.well.range, rules_.jump.well.range)) {
    index_map();
    index_contacts();
    for (const Ship& ship : game_.ships) {
        index_ship(ship);
    }
    unclaimed_ = unclaimed_in(game_);
    // Playing the fleet for the forecast needs the fields as they are.
    fields_ = fields_now(*this);
    index_fields();
    fields_ = forecast_fields(*this, game_.ships);
    index_fields();
    preview_ = preview_of(*this);
    rivals_ = rivals_of(*this);
}

void World::index_fields() {
    widest_hostile_fields_.clear();
    for (const Minefield& field : game_.minefields) {
        if (field.hostile && (field.web ? game_.settings.webs : game_.settings.minefields)) {
            widest_hostile_fields_.push_back(as_seen(*this, field));
        }
    }
    // A ship can lay mines for another player.
    for (int turn = 1; turn <= std::ssize(fields_.work); ++turn) {
        for (const Laying& laying : fields_.work[turn - 1].layings) {
            const Field* laid = find_field(fields_.in(turn).at_the_drain, laying.field);
            if (laid != nullptr && laid->hostile) {
                const auto known = std::ranges::find_if(widest_hostile_fields_,
                                                        [&](const Field& each) { return each.is(*laid); });
                Field& widest =
                    known != widest_hostile_fields_.end() ? *known : widest_hostile_fields_.emplace_back();
                widest = laid->units > widest.units ? *laid : widest;
            }
        }
    }
    widest_webs_.clear();
    std::ranges::copy_if(widest_hostile_fields_, std::back_inserter(widest_webs_),
                         [&](const Field& field) { return is_a_draining_web(*this, field); });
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
    for (int turn = 1; turn <= turns_of_forecast && !game_.sky.storms.empty(); ++turn) {
        weather_.push_back(forecast_weather(game_, rules_.storms, space_, turn));
    }
}

/// Where the ship counts on a planet's stock: for a handover, or because a base there fills its tank.
std::vector<Position> World::planets_drawn_on(const Ship& ship) const {
    std::vector<Position> places;
    const auto add_if_at_a_base = [&](Position at) {
        if (is_refuelled_at(*this, ship, at)) {
            places.push_back(at);
        }
    };
    each_stage(ship, game_, [&](const Ship& stage) {
        const std::vector<Handover>& handovers = stage.orders.handovers;
        if (std::ranges::find(handovers, 0, &Handover::other_ship) != handovers.end()) {
            places.push_back(stage.position);
        }
        add_if_at_a_base(stage.position);
    });
    add_if_at_a_base(space_.fold(ship.destination()));
    return places;
}

void World::index_ship(const Ship& ship) {
    ships_by_place_.emplace(ship.position, ship.id);
    for (const Position place : planets_drawn_on(ship)) {
        add_once(drawers_by_place_, place, ship.id);
    }
    if (ship.can(Ability::AntiCloak)) {
        own_anti_cloak_ships_.push_back(&ship);
    }
    if (exchanges_fighters(ship.orders)) {
        fighter_exchangers_.push_back(ship.id);
    }
    if (works_minefields(*this, ship)) {
        minefield_workers_.push_back(ship.id);
    }
    each_stage(ship, game_, [&](const Ship& stage) { index_orders(stage); });
}

void World::index_orders(const Ship& ship) {
    const Orders& orders = ship.orders;
    std::vector targets{orders.mission == Mission::Tow ? orders.target : 0, ship.transfer.to_ship,
                        receiver_id(orders)};
    std::ranges::transform(orders.handovers, std::back_inserter(targets), &Handover::other_ship);
    for (const int target : targets) {
        if (target != 0) {
            add_once(actors_by_target_, target, ship.id);
        }
    }
    if (orders.intercepts()) {
        add_once(interceptors_by_target_, orders.target, ship.id);
    }
    if (takes_from_planet(*this, ship) || ship.drop.planet != 0) {
        add_once(gatherers_by_place_, ship.position, ship.id);
    }
    if (ship.design.abilities.has_any({Ability::CommandShip, Ability::WebShield})) {
        add_once(patrons_by_place_, ship.position, ship.id);
    }
    if (is_ordered_to_rob(ship)) {
        add_once(robbers_by_place_, ship.position, ship.id);
    }
    const Ship* mate = find_id(game_.ships, chunnel_mate_id(ship));
    if (mate != nullptr && (mate->can(Ability::ChunnelTarget) || ship.can(Ability::ChunnelToProbes)) &&
        orders.warp.value == 0 && mate->orders.warp.value == 0 && mate->position != ship.position) {
        add_once(openers_by_place_, ship.position, ship.id);
        // If the mate has gone on by a chunnel of its own, the opener follows from there.
        add_once(openers_by_place_, mate->position, ship.id);
    }
}

std::vector<const Contact*> World::contacts_at(Position at) const {
    std::vector<const Contact*> found;
    for (auto [entry, end] = contacts_by_place_.equal_range(at); entry != end; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

std::span<const Weather> World::weather_in(int turn) const {
    return turn <= std::ssize(weather_) ? weather_[turn - 1] : std::span<const Weather>();
}

const Planet* World::base_repairing(int ship_id) const {
    const auto found = bases_by_ship_.find(ship_id);
    return found != bases_by_ship_.end() ? found->second : nullptr;
}

void World::add_related(const Ship& ship, std::vector<int>& ids) const {
    each_stage(ship, game_, [&](const Ship& stage) { add_related_by_orders(stage, ids); });
    // For standing orders the preview has a base's other customers.
    if (ship.course || !ship.orders.handovers.empty()) {
        for (const Position place : planets_drawn_on(ship)) {
            append_ids(ids, drawers_by_place_, place);
            append_ids(ids, gatherers_by_place_, place);
        }
    }
}

void World::add_followers(const Ship& ship, std::vector<int>& ids) const {
    append_ids(ids, interceptors_by_target_, ship.id);
    each_stage(ship, game_, [&](const Ship& stage) {
        if (chunnel_mate_id(stage) != 0) {
            append_ids(ids, ships_by_place_, stage.position);
        }
    });
}

void World::add_related_by_orders(const Ship& ship, std::vector<int>& ids) const {
    ids.insert(ids.end(), {ship.orders.target, chunnel_mate_id(ship)});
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
    game.host.is_a_guess = false;
    game.host.reason = std::move(reason);
    return game;
}

} // namespace warpline
