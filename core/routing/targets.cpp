#include "routing/targets.hpp"

#include "routing/front.hpp"

namespace warpline {
namespace {

Targets those_in_reach(const World& world, const Ship& ship, const Reach& next_turn, int turns, Warp top_warp,
                       std::vector<Target> candidates) {
    const double farthest_turn =
        full_reach(top_warp, ship.can(Ability::Gravitonic)).value + 2 + 2 * world.rules().well.radius();
    std::optional<routing::Repertoire> repertoire;
    const SearchControl brief{.node_budget = 1'000'000};
    Targets targets;
    for (Target& target : candidates) {
        if (const ReachCell* cell = next_turn.find(target.at)) {
            target.first_order = {cell->warp, cell->waypoint};
            target.fuel_left = cell->fuel_left;
            targets.found.push_back(std::move(target));
        } else if (turns > 1 &&
                   length(world.space().way(ship.position, target.at)) <= turns * farthest_turn) {
            const RouteRequest request{.destination = target.at,
                                       .max_turns = turns,
                                       .fixed_fuel = true,
                                       .top_warp = top_warp,
                                       .fastest_only = true};
            routing::Effort effort(brief);
            routing::Problem problem(repertoire ? *repertoire : repertoire.emplace(world, ship, top_warp),
                                     request, effort);
            const RouteFront front = routing::one_tank_front(problem);
            targets.complete = targets.complete && front.verdict != RouteFront::Verdict::GaveUp;
            if (!front.routes.empty()) {
                const Route& route = front.routes.front();
                target.turns = route.trip.turn_count();
                target.first_order = route.orders.front();
                target.fuel_left = route.trip.last().fuel_left;
                targets.found.push_back(std::move(target));
            }
        }
    }
    std::stable_sort(targets.found.begin(), targets.found.end(),
                     [](const Target& a, const Target& b) { return a.turns < b.turns; });
    return targets;
}

} // namespace

Targets planets_in_reach(const World& world, const Ship& ship, const Reach& next_turn, int turns,
                         Warp top_warp) {
    std::vector<Target> planets;
    for (const Planet& planet : world.game().planets) {
        if (planet.position != ship.position) {
            planets.push_back({planet.id, planet.name, planet.position,
                               planet.owner != 0 && planet.owner == world.game().player});
        }
    }
    return those_in_reach(world, ship, next_turn, turns, top_warp, std::move(planets));
}

Targets ships_in_reach(const World& world, const Ship& ship, const Reach& next_turn, int turns,
                       Warp top_warp) {
    Turn turn(world, world.game().ships);
    turn.play();
    std::vector<Target> ships;
    for (const ShipTurn& each : turn.ships()) {
        ships.push_back({each.ship.id, each.ship.name, each.record.end, true});
    }
    return those_in_reach(world, ship, next_turn, turns, top_warp, std::move(ships));
}

} // namespace warpline
