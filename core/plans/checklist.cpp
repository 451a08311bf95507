#include "plans/checklist.hpp"

#include "base/text.hpp"
#include "fleet/concerns.hpp"
#include "trips/trip.hpp"
#include "turn/steps.hpp"

namespace warpline {
namespace {

bool same_legs(const std::vector<Position>& first, const std::vector<Position>& second, const Space& space) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [&](Position a, Position b) { return space.fold(a) == space.fold(b); });
}

std::optional<Position> place_of_ship(const Game& game, int id) {
    if (const Ship* own = find_id(game.ships, id)) {
        return own->position;
    }
    const Contact* contact = find_id(game.contacts, id);
    return contact != nullptr ? std::optional(contact->position) : std::nullopt;
}

bool gets_new_mission(const Ship& before, const Ship& after) {
    return mission_of(before.orders) != mission_of(after.orders);
}

void note_what_ifs(const Ship& before, const Ship& planned, std::vector<Snag>& obstacles) {
    const auto note = [&](std::string_view field, bool differs) {
        if (differs) {
            obstacles.push_back({Snag::Kind::WhatIfField, before.id, std::string(field)});
        }
    };
    note("name", before.name != planned.name);
    note("hull", before.design.hull_id != planned.design.hull_id);
    note("engine", before.design.engine_id != planned.design.engine_id);
    note("position", before.position != planned.position);
    note("fittings", before.design.fittings != planned.design.fittings);
    note("ammunition", before.cargo.ammunition != planned.cargo.ammunition);
    note("damage", before.damage != planned.damage);
    note("tow_mass", before.orders.tow_mass != planned.orders.tow_mass);
}

std::optional<Snag::Kind> objection_to_mission(const Ship& ship, const MissionOrder& order,
                                               const Game& game) {
    using enum Snag::Kind;
    const MissionType* type = find_mission(order.name, ship, game);
    if (type == nullptr) {
        // What a number means is the add-on's to say.
        constexpr int highest_number = 10'000;
        const std::optional<int> number = ship.orders.mission_in_game.value_or(NumberedMission{}).number;
        return number && *number <= highest_number && game.host.kind != Host::THost
                   ? std::nullopt
                   : std::optional(MissionNotInGame);
    }
    if (const std::optional<MissionLack> lack = lack_for(*type, ship, game)) {
        return lack == MissionLack::NotInGame ? MissionNotInGame
               : lack == MissionLack::Hull    ? MissionNotForHull
                                              : MissionNeedsCommand;
    }
    const std::optional<Position> target =
        order.target != ship.id ? place_of_ship(game, order.target) : std::nullopt;
    if (ship.orders.intercepts()) {
        return target ? std::nullopt : std::optional(NotInSight);
    }
    const bool acts_alongside = acts_on_a_ship(type->effect) && type->effect != Mission::SendFighters;
    return acts_alongside && target != ship.position ? std::optional(NotAlongside) : std::nullopt;
}

void note_impossible_orders(const ShipEntry& entry, const Game& game, const Space& space,
                            std::vector<Snag>& obstacles) {
    using enum Snag::Kind;
    const Ship& ship = entry.after;
    const auto note = [&](Snag::Kind kind, int figure, bool applies) {
        if (applies) {
            obstacles.push_back({.kind = kind, .ship = ship.id, .figure = figure});
        }
    };
    note(OverTank, ship.design.tank.value, ship.fuel != entry.before.fuel && ship.fuel > ship.design.tank);
    note(OverHold, ship.design.hold.value,
         ship.cargo != entry.before.cargo && ship.cargo.total() > ship.design.hold);
    note(OverSafe, most_money_aboard.value,
         ship.money != entry.before.money && ship.money > most_money_aboard);
    const Planet* below = space.planet_at(ship.position);
    const bool has_a_new_drop = ship.drop != entry.before.drop && !ship.drop.empty();
    note(NoPlanetBelow, ship.drop.planet,
         has_a_new_drop && (below == nullptr || below->id != ship.drop.planet));
    // Planets.nu keeps both in the same fields.
    note(OtherTransfer, ship.transfer.to_ship,
         has_a_new_drop && game.host.kind == Host::Nu && ship.transfer.to_ship != 0);
    constexpr int longest_side = 3'000;
    const Offset way = space.way(ship.position, ship.orders.waypoint);
    note(WaypointTooFar, longest_side,
         game.host.kind != Host::Nu && ship.orders.waypoint != entry.before.orders.waypoint &&
             std::max(std::abs(way.dx), std::abs(way.dy)) > longest_side);
    const std::string& code = ship.orders.friendly_code;
    const char last = game.host.kind == Host::THost ? 'z' : '~';
    if (code != entry.before.orders.friendly_code &&
        (code.size() != 3 || std::ranges::any_of(code, [&](char c) { return c < ' ' || c > last; }))) {
        obstacles.push_back({BadCode, ship.id, code, last});
    }
    const int enemy = ship.orders.enemy;
    note(NoSuchEnemy, enemy,
         enemy != entry.before.orders.enemy && enemy != 0 &&
             (enemy == game.player ||
              (!game.player_names.contains(enemy) && !game.neighbours.contains(enemy))));
    const MissionOrder order = mission_of(ship.orders);
    if (const auto kind =
            gets_new_mission(entry.before, ship) ? objection_to_mission(ship, order, game) : std::nullopt) {
        obstacles.push_back({*kind, ship.id, order.name, order.target});
    }
}

/// PCC2 gives each member of a fleet its leader's waypoint and warp.
void note_split_fleets(const Game& game, const Game& planned, const Space& space,
                       std::vector<Snag>& obstacles) {
    const auto steering_in = [&](const Game& state, int id) {
        const Orders& orders = find_id(state.ships, id)->orders;
        return Steering{orders.warp, space.fold(orders.waypoint)};
    };
    std::map<int, std::vector<int>> fleets;
    for (const auto& [member, leader] : game.fleet_leaders) {
        fleets[leader].push_back(member);
    }
    for (const auto& [leader, members] : fleets) {
        const auto steered = std::ranges::find_if(
            members, [&](int id) { return steering_in(planned, id) != steering_in(game, id); });
        if (steered != members.end() && std::ranges::any_of(members, [&](int id) {
                return steering_in(planned, id) != steering_in(planned, *steered);
            })) {
            std::vector<std::string> ids;
            std::ranges::transform(members, std::back_inserter(ids),
                                   [](int id) { return std::to_string(id); });
            obstacles.push_back({Snag::Kind::SplitsFleet, *steered, joined(ids, ", "), leader});
        }
    }
}

void note_split_convoys(const Plan& plan, const World& planned, std::vector<Snag>& cautions) {
    for (const Convoy& convoy : planned.game().convoys) {
        if (planned.game().fleet_leaders.contains(convoy.ships.front()) ||
            std::ranges::none_of(convoy.ships, [&](int id) { return plan.ships.contains(id); })) {
            continue;
        }
        std::map<Position, std::vector<int>> by_end;
        for (const int id : convoy.ships) {
            const Party party(planned, *find_id(planned.game().ships, id));
            by_end[predict_trip(planned, party, {0, 1, false}).last().end].push_back(id);
        }
        const auto rest =
            std::ranges::max_element(by_end, {}, [](const auto& there) { return there.second.size(); });
        for (const auto& [end, ids] : by_end) {
            if (end != rest->first) {
                cautions.push_back(
                    {Snag::Kind::LeavesConvoy, ids.front(), convoy.name, rest->second.front()});
            }
        }
    }
}

void note_cautions(const Ship& before, const Ship& planned, const ShipEdit& edit, const World& world,
                   std::vector<Snag>& cautions) {
    using enum Snag::Kind;
    const bool gives_unasked = planned.fuel < before.fuel && !edit.load(Commodity::Fuel);
    if (gives_unasked &&
        (planned.fuel == 0_kt || !concerns_about(world, planned, predict_trip(world, planned)).empty())) {
        cautions.push_back({.kind = GiverInTrouble, .ship = planned.id, .figure = planned.fuel.value});
    }
    if (edit.course && trace_trip(world, planned).how != Trip::End::Arrived) {
        cautions.push_back({RouteAstray, planned.id});
    }
}

void note_what_it_leads_to(Checklist& list, const Game& game, const Plan& plan, const World& planned) {
    std::set<int> ordered;
    for (const auto& [id, edit] : plan.ships) {
        const bool is_to_be_entered = std::ranges::any_of(list.ships, [ship = id](const ShipEntry& entry) {
            return entry.before.id == ship &&
                   (!entry.handovers.empty() || entry.before.orders != entry.after.orders);
        });
        if (is_to_be_entered || edit.course) {
            ordered.insert(id);
            // Past that a ship that crawls would take long to follow, and nothing is known of the map.
            constexpr int most_turns = limits::route_turns;
            Trip trip =
                predict_trip(planned, Party(planned, *find_id(planned.game().ships, id)), {0, most_turns});
            if (!trip.dangers().empty()) {
                list.dangerous_trips[id] = std::move(trip);
            }
        }
    }
    if (!list.ships.empty()) {
        list.affects = effects_of_plan(World(with_plan(game, {.host = plan.host})), planned, ordered);
    }
}

/// Places come in the order of their lowest ship ids, as clients go from ship to ship.
void sort_for_entering(std::vector<ShipEntry>& entries) {
    std::map<Position, int> first_ship;
    for (const ShipEntry& entry : entries) {
        first_ship.emplace(entry.before.position, entry.before.id);
    }
    const auto unloads = [](const Handover& handover) { return handover.amount < 0_kt; };
    for (ShipEntry& entry : entries) {
        std::stable_partition(entry.handovers.begin(), entry.handovers.end(), unloads);
    }
    const auto rank = [&](const ShipEntry& entry) {
        return std::pair(first_ship.at(entry.before.position),
                         std::none_of(entry.handovers.begin(), entry.handovers.end(), unloads));
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const ShipEntry& a, const ShipEntry& b) { return rank(a) < rank(b); });
}

} // namespace

ShipEntry entry_for(const Ship& before, const Ship& planned, const ShipEdit& edit, const Game& game,
                    const Space& space) {
    ShipEntry entry{.before = before, .after = before, .course = edit.course};
    Orders& orders = entry.after.orders;
    for (const Commodity commodity : commodities) {
        carried(entry.after, commodity) = carried(planned, commodity);
    }
    entry.after.drop = planned.drop;
    orders.warp = planned.orders.warp;
    orders.enemy = planned.orders.enemy;
    if (filled_code(planned.orders.friendly_code) != filled_code(orders.friendly_code)) {
        orders.friendly_code = filled_code(planned.orders.friendly_code);
    }
    std::vector<Position> legs = legs_of(planned);
    give_mission(entry.after, game, mission_of(planned.orders));
    if (gets_new_mission(before, entry.after) && orders.intercepts() &&
        edit.waypoints.empty()) { // as clients do
        legs = {place_of_ship(game, orders.target).value_or(legs.front())};
    }
    if (game.host.kind == Host::Nu && planned.course) {
        // A player who has entered only the first of them gets the next when its turn comes.
        const std::vector<Position> row = waypoints_in_a_row(*planned.course);
        const std::vector<Position> entered = legs_of(before);
        const auto common = row.begin() + std::min(std::ssize(row), std::ssize(entered));
        legs = same_legs({row.begin(), common}, entered, space) ? entered : row;
    }
    if (game.host.kind != Host::Nu && orders.later_waypoints.empty()) {
        entry.later_legs.assign(legs.begin() + 1, legs.end());
        legs.resize(1);
    }
    if (!same_legs(legs, legs_of(before), space)) {
        orders.waypoint = legs.front();
        orders.later_waypoints.assign(legs.begin() + 1, legs.end());
    }
    entry.fields = fields_between(before, entry.after, space);
    return entry;
}

std::vector<StockChange> stock_changes(const Game& game, const std::vector<Handover>& handovers) {
    std::map<std::pair<int, Commodity>, Kilotons> gains;
    for (const Handover& handover : handovers) {
        gains[{handover.planet, handover.commodity}] -= handover.is_pending ? 0_kt : handover.amount;
    }
    std::vector<StockChange> changes;
    for (const auto& [key, gain] : gains) {
        if (const Planet* planet = find_id(game.planets, key.first); planet != nullptr && gain != 0_kt) {
            std::optional<Stock> surface = planet->surface;
            changes.push_back({planet->id, key.second, gain,
                               surface ? std::optional(stocked(*surface, key.second)) : std::nullopt});
        }
    }
    return changes;
}

Checklist bare_checklist(const Game& game, const Plan& plan, const Game& planned, const Space& space) {
    const Loading loading = loading_of(game, plan);
    Checklist list{.planets = stock_changes(game, loading.handovers)};
    for (const Ship& ship : planned.ships) {
        const Ship* before = find_id(game.ships, ship.id);
        if (before == nullptr) {
            list.obstacles.push_back({Snag::Kind::WhatIfShip, ship.id});
            continue;
        }
        ShipEntry entry = entry_for(*before, ship, edit_in(plan, ship.id), game, space);
        std::copy_if(loading.handovers.begin(), loading.handovers.end(), std::back_inserter(entry.handovers),
                     [&](const Handover& handover) { return handover.ship == ship.id; });
        note_what_ifs(*before, ship, list.obstacles);
        note_impossible_orders(entry, game, space, list.obstacles);
        if (!entry.fields.empty()) {
            list.ships.push_back(std::move(entry));
        }
    }
    for (const Handover& rest : loading.unsettled) {
        list.obstacles.push_back({rest.amount > 0_kt ? Snag::Kind::NotThere : Snag::Kind::NoRoom, rest.ship,
                                  std::string(commodity_key(rest.commodity)), std::abs(rest.amount.value)});
    }
    note_split_fleets(game, planned, space, list.obstacles);
    sort_for_entering(list.ships);
    return list;
}

Checklist checklist_of(const Game& game, const Plan& plan, const World& planned) {
    Checklist list = bare_checklist(game, plan, planned.game(), planned.space());
    if (plan.host && *plan.host != game.host.kind) {
        list.cautions.push_back({Snag::Kind::OtherHost});
    }
    for (const Ship& ship : planned.game().ships) {
        if (const Ship* before = find_id(game.ships, ship.id)) {
            note_cautions(*before, ship, edit_in(plan, ship.id), planned, list.cautions);
        }
    }
    note_split_convoys(plan, planned, list.cautions);
    note_what_it_leads_to(list, game, plan, planned);
    return list;
}

} // namespace warpline
