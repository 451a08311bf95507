#include "groups/group.hpp"
#include "trips/supply.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include <algorithm>

namespace warpline::groups {
namespace {

OrderChanges freeing(const World& world, const Ship& ship) {
    OrderChanges changes = own_course(world, ship, GivesUp::InterceptAndJump).changes();
    const Mission mission = ship.orders.mission;
    if (mission == Mission::Tow || mission == Mission::BeamUpFuel || mission == Mission::EnterWormhole ||
        holds_still(mission)) {
        changes.push_back({.ship = ship.id, .mission = Mission::Other});
    }
    if (find_id(world.game().ships, chunnel_mate_id(ship)) != nullptr) {
        changes.push_back({.ship = ship.id, .friendly_code = std::string(code_for_flying)});
    }
    return changes;
}

Ship standing_by(Ship ship) {
    ship.orders.tow_mass = {};
    ship.orders.take_on = {};
    set_course(ship, {{ship.position}});
    return ship;
}

Departure first_departure(const World& world, const Ship& ship) {
    const Ship ready = at_warp(with_fuel(ship, ship.design.tank), {limits::warp});
    Turn turn(world, {&ready, 1});
    turn.prepare();
    Departure departure = departure_of(world, turn.ships().front());
    departure.mass -= std::exchange(departure.fuel, 0_kt);
    return departure;
}

} // namespace

Member::Member(const World& world, const Ship& in_game)
    : changes(freeing(world, in_game)), ship(standing_by(changed(in_game, changes))),
      departure(first_departure(world, ship)),
      can_tow(has_tow_beam(world.settings(), ship) && departure.top_warp.value > 0),
      perils(world, Party(world, ship, changes), Perils::Avoids::Harm, limits::coordinate) {}

Kilotons Group::fuel_at(Position at) const {
    const auto stock = stocks.find(at);
    Kilotons sum = stock != stocks.end() ? stock->second : 0_kt;
    for (const Member* member : members) {
        sum += member->ship.position == at ? member->ship.fuel : 0_kt;
    }
    return sum;
}

Group group_of(const World& world, std::vector<const Member*> members, std::optional<double> max_risk) {
    std::sort(members.begin(), members.end(),
              [](const Member* a, const Member* b) { return a->ship.id < b->ship.id; });
    Group group{world, std::move(members), {}, max_risk};
    std::set<int> leaving;
    for (const Member* member : group.members) {
        leaving.insert(member->ship.id);
    }
    for (const Member* member : group.members) {
        const Planet* planet = world.space().planet_at(member->ship.position);
        if (planet != nullptr && planet->owner == world.game().player && planet->surface &&
            !group.stocks.contains(planet->position)) {
            group.stocks[planet->position] = stock_to_be_had(world, *planet, leaving);
        }
    }
    return group;
}

bool bears_on_goal(const World& world, const Ship& ship, const Goal& goal) {
    const Ship* sought = find_id(world.game().ships, goal.ship);
    return sought != nullptr && (ship.id == goal.ship ||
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
