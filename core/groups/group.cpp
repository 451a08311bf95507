#include "groups/group.hpp"
#include "trips/ventures.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include <algorithm>

namespace warpline::groups {
namespace {

bool holds_its_tow(const World& world, const Ship& ship) {
    const Ship ready = at_warp(with_fuel(ship, ship.design.tank), {limits::warp});
    const Events events = predict_trip(world, Party(world, ready), {0, 1, false}).events();
    return events.has(Event::Towing) && !events.has_any({Event::TowFailed, Event::TowBroke});
}

OrderChanges freeing(const World& world, const Ship& ship, Member::Keeps keeps) {
    OrderChanges changes = own_course(world, ship, GivesUp::InterceptAndJump).changes();
    const Mission mission = ship.orders.mission;
    const auto ends_its_mission = [&](const OrderChange& change) {
        return change.ship == ship.id && change.mission;
    };
    const bool drops_a_tow = mission == Mission::Tow && std::ranges::none_of(changes, ends_its_mission) &&
                             (keeps != Member::Keeps::DutiesAndTow || !holds_its_tow(world, ship));
    if (drops_a_tow || (mission == Mission::BeamUpFuel && keeps == Member::Keeps::Nothing) ||
        mission == Mission::EnterWormhole || holds_still(mission)) {
        changes.push_back({.ship = ship.id, .mission = Mission::Other});
    }
    if (find_id(world.game().ships, chunnel_mate_id(ship)) != nullptr && !new_code(changes, ship.id)) {
        changes.push_back({.ship = ship.id, .friendly_code = std::string(code_for_flying)});
    }
    return changes;
}

Ship standing_by(Ship ship) {
    ship.orders.tow_mass = {};
    ship.fuel_unsettled = {};
    set_waypoints(ship, {{ship.position}});
    return ship;
}

Departure first_departure(const World& world, const Ship& ship) {
    const Ship ready = at_warp(with_fuel(ship, ship.design.tank), {limits::warp});
    Turn turn(world, ship.orders.mission == Mission::Tow ? Party(world, ready).ships() : std::vector{ready});
    turn.prepare();
    Departure departure = departure_of(world, *turn.find(ship.id));
    departure.mass -= std::exchange(departure.fuel, 0_kt);
    return departure;
}

} // namespace

Member::Member(const World& world, const Ship& in_game, const FuelAccount& account, Keeps what)
    : keeps(what), changes(freeing(world, in_game, keeps)),
      ship(standing_by(with_fuel(changed(in_game, changes), account.aboard(in_game)))),
      departure(first_departure(world, ship)),
      can_tow(has_tow_beam(world.settings(), ship) && departure.top_warp.value > 0),
      perils(world, Party(world, ship, changes), Perils::Avoids::Harm, limits::coordinate),
      mines(world, world.fields(), ship, true), uncleared_mines(world, world.fields(), ship, false) {}

Terms Group::terms_for(int member) const {
    Terms own = terms;
    if (const auto limit = terms.risk_by_ship.find(ship(member).id); limit != terms.risk_by_ship.end()) {
        own.max_risk = limit->second;
    }
    return own;
}

Kilotons Group::wanted_at(int member, Position at) const {
    if (!terms.keeps_way_on || is_ordered_to_rob(ship(member))) {
        return 0_kt;
    }
    const auto [known, is_new] = ways_on.try_emplace({member, at});
    if (is_new) {
        // Nobody knows yet what the members will load, so it is taken to be all that they can.
        std::map<Position, Kilotons> drawn;
        for (const Member* each : members) {
            drawn[each->ship.position] += each->ship.position != at ? each->ship.free_tank() : 0_kt;
        }
        known->second = account.way_on(ship(member), at, drawn).fuel;
    }
    return known->second;
}

Kilotons Group::fuel_at(Position at) const {
    Kilotons sum = supplies.contains(at) ? supplies.at(at).total() : 0_kt;
    for (const Member* member : members) {
        sum += member->ship.position == at ? member->ship.fuel : 0_kt;
    }
    return sum;
}

Group group_of(const World& world, const FuelAccount& account, const Terms& terms,
               std::vector<const Member*> members, const std::vector<const Member*>& borrowers) {
    std::ranges::sort(members, {}, [](const Member* member) { return member->ship.id; });
    Group group{world, account, terms, std::move(members)};
    for (const Member* member : group.members) {
        const Position at = member->ship.position;
        const auto [supply, is_new] = group.supplies.try_emplace(at);
        if (is_new && account.has_planet_at(at)) {
            supply->second.on_the_planet = account.on_planet(at);
        }
        if (is_new && std::ranges::find(borrowers, member) != borrowers.end()) {
            supply->second.in_ships = account.at_hand(member->ship).in_ships;
        }
    }
    return group;
}

OrderChanges changes_for(const Group& group) {
    OrderChanges changes;
    for (const Member* member : group.members) {
        std::ranges::copy_if(member->changes, std::back_inserter(changes), [&](const OrderChange& change) {
            return std::ranges::find(changes, change) == changes.end();
        });
    }
    return changes;
}

bool bears_on_goal(const World& world, const Ship& ship, const Goal& goal) {
    const Ship* sought = find_id(world.game().ships, goal.ship);
    return sought != nullptr &&
           (ship.id == goal.ship || dependants_of(world.game(), {ship.id}).contains(goal.ship) ||
            (ship.orders.mission == Mission::Tow && ship.orders.target == goal.ship) ||
            (sought->orders.has_target() && sought->orders.target == ship.id) ||
            chunnel_mate_id(*sought) == ship.id ||
            (ship.position == sought->position &&
             find_id(world.game().ships, chunnel_mate_id(ship)) != nullptr));
}

int carrying_cost(const MovementRules& rules, Flight flight) {
    flight.mass = flight.fuel = {limits::mass};
    flight.towed = {};
    return fly(rules, flight).needed.value;
}

} // namespace warpline::groups
