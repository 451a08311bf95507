#include "trips/together.hpp"
#include "turn/assessment.hpp"
#include "turn/turn.hpp"

#include <algorithm>
#include <map>

namespace warpline {
namespace {

/// Each ship's orders of each turn name those that it needs.
std::map<int, Ship> company_of(const World& world, std::span<const Assignment> assignments,
                               const OrderChanges& changes) {
    std::map<int, Ship> company;
    for (const Assignment& each : assignments) {
        company[each.ship.id] = changed(each.ship, changes);
    }
    for (const Assignment& each : assignments) {
        Ship ship = each.ship;
        for (const Orders& orders : each.orders) {
            ship.orders = orders;
            const Party party(world, ship, changes);
            for (const Ship& member : party.ships()) {
                company.try_emplace(member.id, member);
            }
        }
    }
    return company;
}

std::optional<MapState> map_after_loading(const World& world, std::span<const Assignment> assignments) {
    std::optional<MapState> map;
    for (const Assignment& each : assignments) {
        const Ship* before = find_id(world.game().ships, each.ship.id);
        const Planet* planet = world.space().planet_at(each.ship.position);
        if (before != nullptr && before->fuel != each.ship.fuel && planet != nullptr && planet->surface &&
            planet->owner == world.game().player) {
            map = std::move(map).value_or(MapState{});
            map->surfaces.try_emplace(planet->id, *planet->surface).first->second.fuel -=
                each.ship.fuel - before->fuel;
        }
    }
    if (map) {
        for (auto& [id, stock] : map->surfaces) {
            stock.fuel = std::max(stock.fuel, 0_kt);
        }
    }
    return map;
}

Orders waiting_orders(const Ship& ship) {
    Orders orders = ship.orders;
    orders.waypoint = ship.position;
    orders.later_waypoints.clear();
    if (orders.has_target()) {
        orders.set_mission(Mission::Other);
    }
    return orders;
}

void note_turn(Trip& trip, ShipTurn& each, bool goes_on) {
    if (each.had(Event::Destroyed)) {
        trip.how = Trip::End::Lost;
    } else {
        const Outcome arrival = each.ship.fuel > 0_kt ? Outcome::Arrives : Outcome::ArrivesEmpty;
        each.record.outcome = goes_on ? Outcome::Travelling : arrival;
    }
    trip.turns.push_back(each.record);
}

} // namespace

std::vector<Trip> replay_together(const World& world, std::span<const Assignment> assignments,
                                  const OrderChanges& changes) {
    std::map<int, Ship> company = company_of(world, assignments, changes);
    std::size_t turns = 0;
    for (const Assignment& each : assignments) {
        turns = std::max(turns, each.orders.size());
    }
    // Any ship can end at a chunnel.
    for (const auto& [place, opener] : world.chunnel_openers()) {
        const Party party(world, *find_id(world.game().ships, opener), changes);
        for (const Ship& member : party.ships()) {
            company.try_emplace(member.id, member);
        }
    }
    std::vector<Ship> ships;
    ships.reserve(company.size());
    for (auto& [id, ship] : company) {
        ships.push_back(std::move(ship));
    }

    Turn turn(world, ships, map_after_loading(world, assignments));
    Assessor assessor(turn);
    std::vector<Trip> trips(assignments.size());
    for (std::size_t index = 0; index < turns; ++index) {
        for (const Assignment& each : assignments) {
            assessor.give_orders(each.ship.id, index < each.orders.size()
                                                   ? each.orders[index]
                                                   : waiting_orders(turn.find(each.ship.id)->ship));
        }
        assessor.play();
        for (std::size_t i = 0; i < assignments.size(); ++i) {
            const std::size_t own_turns = assignments[i].orders.size();
            if (index < own_turns && trips[i].how != Trip::End::Lost) {
                note_turn(trips[i], *turn.find(assignments[i].ship.id), index + 1 < own_turns);
            }
        }
    }
    return trips;
}

} // namespace warpline
