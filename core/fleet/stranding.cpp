#include "fleet/stranding.hpp"

#include <algorithm>
#include <cmath>

#include "trips/way_on.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// At an unowned planet a ship can beam fuel up or found a colony, and at a friend's it can be given some.
bool is_out_in_the_open(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return planet == nullptr || world.game().is_an_enemys(*planet);
}

bool can_leap(const World& world, const Ship& ship, Kilotons fuel) {
    const auto is_a_mate = [&](const Ship& other) {
        return other.id != ship.id && other.can(Ability::ChunnelTarget);
    };
    return fuel >= world.rules().leap_cost &&
           ((ship.can(Ability::Hyperdrive) && world.settings().hyperjumps) ||
            (ship.can(Ability::ChunnelSelf) && std::ranges::any_of(world.game().ships, is_a_mate)));
}

/// A ship that is merely far away may take as long as its engine needs.
bool can_fly(const World& world, Ship ship, Position home) {
    const double distance = length(world.space().way(ship.position, home)) - world.rules().well.radius();
    const auto turns_at = [&](Warp warp) {
        return static_cast<int>(std::ceil(distance / full_reach(warp, ship.can(Ability::Gravitonic)).value));
    };
    const int most_turns = std::max(most_turns_to_fuel, turns_at(usual_warp(ship)) + 1);
    for (Warp warp{1}; warp.value <= limits::warp; ++warp.value) {
        ship.orders = {.warp = warp, .waypoint = home};
        if (turns_at(warp) <= most_turns &&
            predict_trip(world, Party(world, ship),
                         {.assessed_turns = 0, .most_turns = most_turns, .watches = false})
                    .how == Trip::End::Arrived) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<const Planet*> nearest_own_fuel(const World& world, Position from, std::size_t most,
                                            const std::set<Position>& emptied) {
    std::vector<const Planet*> planets;
    for (const Planet& planet : world.game().planets) {
        if (world.game().is_own(&planet) && planet.surface->fuel > 0_kt &&
            !emptied.contains(planet.position)) {
            planets.push_back(&planet);
        }
    }
    const auto last = planets.begin() + static_cast<std::ptrdiff_t>(std::min(most, planets.size()));
    std::ranges::partial_sort(planets, last, {}, [&](const Planet* planet) {
        return std::pair(squared_length(world.space().way(from, planet->position)), planet->id);
    });
    return {planets.begin(), last};
}

bool is_stuck_at(Position place, Kilotons fuel, const World& world, const Ship& ship,
                 const std::set<Position>& emptied) {
    if (!world.has_fuel() || !is_out_in_the_open(world, place) || can_leap(world, ship, fuel)) {
        return false;
    }
    constexpr std::size_t most_tried = 3;
    const std::vector<const Planet*> homes = nearest_own_fuel(world, place, most_tried, emptied);
    const Ship there = with_fuel(by_itself_at(ship, place), fuel);
    return !homes.empty() && std::ranges::none_of(homes, [&](const Planet* home) {
        return can_fly(world, there, home->position);
    });
}

bool is_left_adrift(const World& world, const Ship& ship, const Trip& trip,
                    const std::set<Position>& emptied) {
    // The advice for a course that the player has adopted said what it leaves, and a robber counts on its
    // victim's fuel.
    const Ship* in_game = find_id(world.game().ships, ship.id);
    const bool has_given_up = ship.run() != nullptr && ship.run()->trouble;
    const bool is_meant =
        (ship.course && !has_given_up && in_game != nullptr && in_game->course == ship.course) ||
        is_ordered_to_rob(ship);
    return !is_meant && trip.turn_count() <= most_turns_foreseen &&
           !trip.events().has_any({Event::Towed, Event::Destroyed}) &&
           is_stuck_at(trip.last().end, trip.last().fuel_left, world, ship, emptied);
}

} // namespace warpline
