#include "fleet/interception.hpp"

#include <algorithm>
#include <cmath>

#include "trips/what_if.hpp"
#include "turn/paths.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// At its usual warp if that is enough, since the target may well fly otherwise than it shows.
std::optional<Interception> interception_by(const World& world, const Ship& ship, const Contact& contact,
                                            double distance) {
    std::vector<Warp> warps;
    for (Warp warp{1}; warp.value <= limits::warp; ++warp.value) {
        if (full_reach(warp, ship.can(Ability::Gravitonic)).value + 1 + world.longest_pull() >= distance) {
            warps.insert(warp <= usual_warp(ship) ? warps.begin() : warps.end(), warp);
        }
    }
    for (const Warp warp : warps) {
        const OrderChange change{.ship = ship.id,
                                 .warp = warp,
                                 .waypoint = contact.position,
                                 .later_waypoints = std::vector<Position>(),
                                 .mission = Mission::Intercept,
                                 .target = contact.id};
        const TurnRecord turn =
            predict_trip(world, Party(world, ship, {change}), {.assessed_turns = 0, .most_turns = 1}).last();
        if (turn.events.has(Event::Intercepting) && turn.outcome == Outcome::Arrives) {
            return Interception{change, turn.fuel_left, turn.mine_risk};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Heading> heading_of(const World& world, const Contact& contact) {
    if (!shows_a_course(contact)) {
        return std::nullopt;
    }
    constexpr int most_turns = 10;
    const Hull* hull = world.hull_of(contact);
    const int reach =
        full_reach(*contact.warp, hull != nullptr && hull->abilities.has(Ability::Gravitonic)).value;
    const Path line{contact.position, along_heading(most_turns * reach, *contact.heading)};
    Heading heading{next_place_of(world, contact)};
    double nearest = std::numeric_limits<double>::infinity();
    for (const Planet& planet : world.game().planets) {
        const double distance = length(world.space().way(contact.position, planet.position));
        // A heading is known to the degree.
        constexpr double spread_of_a_degree = 0.0175;
        const double radius = std::max(1.0, world.rules().well.radius()) + distance * spread_of_a_degree;
        if (distance > 0 && distance < nearest &&
            stretch_inside(world.space(), line, planet.position, radius).length() > 0) {
            nearest = distance;
            heading.planet = &planet;
            heading.turns =
                std::max(1, static_cast<int>(std::ceil((distance - world.rules().well.radius()) / reach)));
        }
    }
    return heading;
}

std::vector<Interception> interceptions_of(const World& world, const Contact& contact) {
    const Position place = next_place_of(world, contact);
    std::vector<Interception> found;
    for (const Ship& ship : world.game().ships) {
        if (const auto orders =
                interception_by(world, ship, contact, length(world.space().way(ship.position, place)))) {
            found.push_back(*orders);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [&](const Interception& each) {
        const Ship& ship = *find_id(world.game().ships, each.change.ship);
        return std::pair(ship.design.is_armed(), ship.design.hull_mass);
    });
    return found;
}

} // namespace warpline
