#include "model/voyage.hpp"

#include "model/text.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/steps.hpp"

namespace warpline::gui {

namespace {

std::vector<Position> legs_to_draw(const Ship& ship) {
    if (ship.course) {
        std::vector<Position> places = places_of(*ship.course);
        // The way back is not a waypoint, so that one more is added before it.
        const Run* run = ship.run();
        const bool closes_a_lap =
            run != nullptr && run->repeats && places.size() > 1 && places.back() == run->stops.front().at;
        places.resize(places.size() - (closes_a_lap ? 1 : 0));
        return places;
    }
    const std::vector<Position> legs = legs_of(ship);
    return legs == std::vector{ship.position} || ship.orders.intercepts() ? std::vector<Position>() : legs;
}

} // namespace

Voyage voyage_of(const World& world, Ship ship) {
    std::vector<Position> legs = legs_to_draw(ship);
    Trip trip = predict_trip(world, ship);
    return {std::move(ship), std::move(trip), std::move(legs)};
}

std::vector<Voyage> voyages_of(const Option& option) {
    std::vector<Voyage> voyages;
    for (const auto& [id, as_loaded] : option.trips) {
        const Trip& trip = id == option.subject && option.with_surplus ? *option.with_surplus : as_loaded;
        const Ship& ship = option.proposal.ships.at(id);
        voyages.insert(id == option.subject ? voyages.begin() : voyages.end(),
                       {with_fuel(ship, trip.load()), trip, legs_to_draw(ship)});
    }
    return voyages;
}

std::vector<Voyage> voyages_after(const World& world, const CardFix& fix) {
    std::vector<Voyage> voyages;
    for (const Fix* part : fix) {
        if (part->plan) {
            std::ranges::move(voyages_of(*part->plan), std::back_inserter(voyages));
            continue;
        }
        Party party(world, part->proposal);
        party.take_in(world, {part->ship});
        Ship ship = *find_id(party.ships(), part->ship);
        std::vector<Position> legs = legs_to_draw(ship);
        voyages.push_back({std::move(ship),
                           std::move(predict_trips(world, party, {part->ship}).at(part->ship)),
                           std::move(legs)});
    }
    return voyages;
}

std::vector<Position> places_in(const Space& space, const Option& plan) {
    const Position end = plan.course().destination;
    std::vector places{end};
    for (const auto& [id, trip] : plan.trips) {
        for (const TurnRecord& turn : trip.turns) {
            places.push_back(end + space.way(end, turn.start));
        }
    }
    return places;
}

QString outcome_sentence(const World& world, const Voyage& voyage) {
    if (voyage.ship.course && voyage.trip.how != Trip::End::Arrived) {
        return say("The route no longer leads to {}: it ends at {}. Search again.",
                   place_name(world, voyage.destination()), place_name(world, voyage.trip.last().end));
    }
    return qt(headline(world, voyage.trip));
}

} // namespace warpline::gui
