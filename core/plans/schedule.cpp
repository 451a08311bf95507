#include "plans/schedule.hpp"
#include "trips/what_if.hpp"

#include <algorithm>

namespace warpline {
namespace {

Errand errand_between(const Orders& before, const Orders& now) {
    Errand errand{.partner = now.take_on.amount != 0_kt ? now.take_on.partner : 0};
    if (now.mission != before.mission || now.target != before.target) {
        const auto names = mission_names();
        const bool has_a_name = std::any_of(names.begin(), names.end(),
                                            [&](const MissionName& name) { return name.id == now.mission; });
        errand.mission = has_a_name ? now.mission : Mission::Unmodelled;
        errand.target = now.target;
    }
    if (now.friendly_code != before.friendly_code) {
        errand.friendly_code = now.friendly_code;
    }
    return errand;
}

Trip trip_in_company(const World& world, const Ship& ship, const Schedule& schedule,
                     const Schedules& company) {
    if (company.empty()) {
        const Party party = own_course(world, ship);
        return replay(world, party, scheduled_orders(party.leader(), schedule));
    }
    std::vector<Assignment> assignments{{ship, scheduled_orders(ship, schedule)}};
    for (const auto& [id, its] : company) {
        if (const Ship* other = find_id(world.game().ships, id); other != nullptr && id != ship.id) {
            assignments.push_back({*other, scheduled_orders(*other, its)});
        }
    }
    return replay_together(world, assignments).front();
}

} // namespace

std::vector<Orders> scheduled_orders(const Ship& ship, const Schedule& schedule) {
    std::vector<Orders> orders = orders_by_turn(ship, schedule.orders);
    for (std::size_t turn = 0; turn < orders.size(); ++turn) {
        orders[turn].take_on = {schedule.top_ups[turn]};
    }
    for (const auto& [turn, errand] : schedule.errands) {
        orders[turn].take_on.partner = errand.partner;
        for (Orders& later : std::span(orders).subspan(turn)) {
            if (errand.mission) {
                later.set_mission(*errand.mission, errand.target);
            }
            later.friendly_code = errand.friendly_code.value_or(later.friendly_code);
        }
    }
    return orders;
}

Schedule schedule_of(std::span<const Orders> orders, const Trip& trip) {
    Schedule schedule{trip.last().end};
    for (int turn = 0; turn < std::ssize(orders) && turn < trip.turn_count(); ++turn) {
        const Orders& now = orders[turn];
        schedule.orders.push_back({now.warp, now.waypoint});
        schedule.top_ups.push_back(now.take_on.amount);
        schedule.loads.push_back(trip.turns[turn].start_fuel);
        Errand errand = errand_between(orders[std::max(0, turn - 1)], now);
        if (turn > 0 && uses_up_code(now, trip.turns[turn])) {
            errand.friendly_code = now.friendly_code;
        }
        if (errand != Errand{}) {
            schedule.errands[turn] = errand;
        }
    }
    return schedule;
}

Schedule schedule_of(const Route& route) {
    Schedule schedule = schedule_of(route.orders, route.trip);
    for (const Assignment& companion : route.companions) {
        schedule.company.push_back(companion.ship.id);
    }
    return schedule;
}

Trip follow_schedule(const World& world, const Ship& ship, const Schedule& schedule,
                     const Schedules& company) {
    Trip trip = trip_in_company(world, ship, schedule, company);
    if (trip.last().end != world.space().fold(schedule.destination)) {
        trip.how = Trip::End::Halted;
        trip.turns.back().outcome = Outcome::StopsShort;
    }
    return trip;
}

} // namespace warpline
