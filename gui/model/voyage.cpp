#include "model/voyage.hpp"

#include "model/text.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

namespace warpline::gui {

Voyage voyage_of(const World& world, Ship ship, const std::optional<Schedule>& schedule) {
    if (schedule) {
        Trip trip = follow_schedule(world, ship, *schedule);
        return {std::move(ship), std::move(trip), {schedule->destination}, schedule};
    }
    std::vector<Position> legs = legs_of(ship);
    if (legs == std::vector{ship.position} || ship.orders.intercepts()) {
        legs.clear();
    }
    Trip trip = predict_trip(world, ship);
    return {std::move(ship), std::move(trip), std::move(legs)};
}

Ship starting_on(Ship ship, const Schedule& schedule, Kilotons load) {
    const Steering& first = schedule.orders.front();
    set_course(ship, {{first.waypoint}});
    call_off_jump(ship);
    return with_fuel(at_warp(std::move(ship), first.warp), load);
}

QString outcome_sentence(const World& world, const Voyage& voyage) {
    if (voyage.schedule && voyage.trip.how != Trip::End::Arrived) {
        return say("The route no longer leads to {}: it ends at {}. Search again.",
                   place_name(world, voyage.destination()), place_name(world, voyage.trip.last().end));
    }
    return qt(headline(world, voyage.trip));
}

} // namespace warpline::gui
