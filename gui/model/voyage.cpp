#include "model/voyage.hpp"

#include "model/text.hpp"
#include "text/words.hpp"

namespace warpline::gui {

namespace {

std::vector<Position> legs_to_draw(const Ship& ship) {
    const std::vector<Position> legs = legs_of(ship);
    return legs == std::vector{ship.position} || ship.orders.intercepts() ? std::vector<Position>() : legs;
}

} // namespace

Voyage voyage_of(const World& world, Ship ship, const std::optional<Course>& course, const Courses& venture) {
    if (course) {
        Trip trip = follow_course(world, ship, *course, venture);
        return {std::move(ship), std::move(trip), {course->destination}, course};
    }
    std::vector<Position> legs = legs_to_draw(ship);
    Trip trip = predict_trip(world, ship);
    return {std::move(ship), std::move(trip), std::move(legs)};
}

Voyage voyage_by(Ship ship, std::span<const Orders> orders, const Trip& trip) {
    ship.orders = orders.front();
    ship.fuel = trip.turns.front().start_fuel;
    Course course = course_of(ship.id, orders, trip);
    return {std::move(ship), trip, {trip.last().end}, std::move(course)};
}

std::vector<Voyage> voyages_after(const World& world, const Ship& ship, const Fix& fix) {
    if (!fix.rescue) {
        const Party party(world, ship, fix.changes);
        return {{party.leader(), predict_trip(world, party), legs_to_draw(party.leader())}};
    }
    std::vector<Voyage> voyages;
    for (std::size_t i = 0; i < fix.rescue->ships.size(); ++i) {
        const Assignment& part = fix.rescue->ships[i];
        voyages.insert(part.ship.id == ship.id ? voyages.begin() : voyages.end(),
                       voyage_by(part.ship, part.orders, fix.rescue->trips[i]));
    }
    return voyages;
}

QString outcome_sentence(const World& world, const Voyage& voyage) {
    if (voyage.course && voyage.trip.how != Trip::End::Arrived) {
        return say("The route no longer leads to {}: it ends at {}. Search again.",
                   place_name(world, voyage.destination()), place_name(world, voyage.trip.last().end));
    }
    return qt(headline(world, voyage.trip));
}

} // namespace warpline::gui
