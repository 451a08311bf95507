#include "trips/way_on.hpp"

#include "base/bisection.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// What it would take if the tank had no limit. None if something on the straight way stops the ship.
std::optional<Kilotons> fuel_to_fly(const World& world, Ship ship, Position from, Position home) {
    const bool cloaks = flies_cloaked(ship);
    ship = by_itself_at(std::move(ship), from);
    ship.design.tank = {limits::route_fuel};
    ship.orders = {
        .warp = usual_warp(ship), .waypoint = home, .mission = cloaks ? Mission::Cloak : Mission::Other};
    Party party(world, ship);
    const auto trip_with = [&](Kilotons fuel) {
        party.leader().fuel = fuel;
        return trace_trip(world, party);
    };
    const Trip with_plenty = trip_with(ship.design.tank);
    const auto gets_there = [&](Kilotons fuel) {
        const Trip trip = trip_with(fuel);
        return trip.outcome() == Outcome::Arrives &&
               (!trip.events().has(Event::CloakFailed) || with_plenty.events().has(Event::CloakFailed));
    };
    constexpr Kilotons first_stride{64};
    return with_plenty.how != Trip::End::Arrived
               ? std::nullopt
               : gallop_to_least(1_kt, ship.design.tank, first_stride, gets_there);
}

} // namespace

WayOn way_on_to_one_of(std::vector<Position> homes, const World& world, const Ship& ship, Position from) {
    constexpr std::ptrdiff_t most_tried = 3;
    const auto last = homes.begin() + std::min(most_tried, std::ssize(homes));
    std::ranges::partial_sort(homes, last, {}, [&](Position home) {
        return std::pair(squared_length(world.space().way(from, home)), home);
    });
    const bool can_jump = ship.can(Ability::Hyperdrive) && world.settings().hyperjumps;
    for (const Position home : std::span(homes.begin(), last)) {
        if (const std::optional<Kilotons> fuel = home == from ? 0_kt : fuel_to_fly(world, ship, from, home)) {
            return {std::max(WayOn::least, can_jump ? std::min(*fuel, world.rules().leap_cost) : *fuel),
                    home};
        }
    }
    return {};
}

bool flies_cloaked(const Ship& ship) {
    return wants_to_cloak(ship) && ship.can(Ability::Cloak);
}

} // namespace warpline
