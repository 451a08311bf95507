#include "model/voyage.hpp"

#include "model/text.hpp"
#include "text/words.hpp"

namespace warpline::gui {

Voyage voyage_of(const World& world, Ship ship, const std::optional<Schedule>& schedule,
                 const Schedules& company) {
    if (schedule) {
        Trip trip = follow_schedule(world, ship, *schedule, company);
        return {std::move(ship), std::move(trip), {schedule->destination}, schedule};
    }
    std::vector<Position> legs = legs_of(ship);
    if (legs == std::vector{ship.position} || ship.orders.intercepts()) {
        legs.clear();
    }
    Trip trip = predict_trip(world, ship);
    return {std::move(ship), std::move(trip), std::move(legs)};
}

Voyage voyage_by(Ship ship, std::span<const Orders> orders, const Trip& trip) {
    ship.orders = orders.front();
    ship.fuel = trip.turns.front().start_fuel;
    return {std::move(ship), trip, {trip.last().end}, schedule_of(orders, trip)};
}

QString outcome_sentence(const World& world, const Voyage& voyage) {
    if (voyage.schedule && voyage.trip.how != Trip::End::Arrived) {
        return say("The route no longer leads to {}: it ends at {}. Search again.",
                   place_name(world, voyage.destination()), place_name(world, voyage.trip.last().end));
    }
    return qt(headline(world, voyage.trip));
}

} // namespace warpline::gui
