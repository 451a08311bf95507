#include "routing/problem.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

MoveSet::Choice choice_for(const World& world, const Ship& ship, const RouteRequest& request) {
    const bool warp_changes_risk = request.max_risk && world.rules().mine_odds_by_warp;
    const bool warp_limit_changes = ship.damage > 0;
    return request.arrive_empty || warp_changes_risk || warp_limit_changes || ship.can(Ability::Ramscoop)
               ? MoveSet::Choice::All
               : MoveSet::Choice::Cheapest;
}

RouteRequest inside_map(RouteRequest request, const Space& space) {
    request.destination = space.fold(request.destination);
    return request;
}

} // namespace

Repertoire::Repertoire(const World& world, const Ship& ship, Warp top_warp, Vessel::FuelWeighs weighs)
    : vessel_(world, ship, weighs), top_warp_(std::min(top_warp, vessel_.top_warp())) {
    if (std::max(ship.design.tank, ship.fuel).value > limits::route_fuel) {
        reject("routes are searched for tanks of up to {} kt", limits::route_fuel);
    }
}

FuelTable& Repertoire::table(MoveSet::Choice choice) {
    return priced_.try_emplace(choice, vessel_, top_warp_, choice).first->second.table;
}

Problem::Problem(Repertoire& its_repertoire, const RouteRequest& its_request, Effort& its_effort)
    : repertoire(its_repertoire), vessel(repertoire.vessel()), world(vessel.world()),
      request(inside_map(its_request, world.space())), effort(its_effort), start(vessel.ship().position),
      way(world.space().way(start, request.destination)),
      table(repertoire.table(choice_for(world, vessel.ship(), request))), lengths(table, std::nullopt),
      along(table, way == Offset{} ? Offset{1, 0} : way), wells(world, start, request.destination) {}

Attempt Problem::attempt(int turns, Kilotons cost) const {
    const Kilotons load = request.fixed_fuel ? vessel.ship().fuel : cost;
    if (request.arrive_empty) {
        return {turns, load, {.empty = true}};
    }
    return {turns, load, {.reserve = request.fixed_fuel ? load - cost : request.reserve}};
}

MassRange Problem::costs() const {
    const Ship& ship = vessel.ship();
    if (!request.fixed_fuel) {
        return {0_kt, ship.design.tank};
    }
    return request.arrive_empty
               ? MassRange{ship.fuel, ship.fuel}
               : MassRange{std::min(0_kt, ship.fuel - ship.design.tank), ship.fuel - request.reserve};
}

bool Problem::has_one_heading(double length) const {
    const auto& wrap = world.space().wrap();
    const double pulled = world.rules().well.radius() * static_cast<double>(wells.within(length).size());
    return way != Offset{} &&
           (!wrap || warpline::length(way) + length + pulled < std::min(wrap->width(), wrap->height()) / 2.0);
}

double Problem::along_to_go(Position at) const {
    const Offset rest = world.space().way(at, request.destination);
    return (1.0 * rest.dx * way.dx + 1.0 * rest.dy * way.dy) / length(way);
}

bool Problem::passes_bounds(const Attempt& attempt) {
    const auto farthest = [&](DistanceBound& bound) {
        return bound.farthest(0, attempt.turns, attempt.finish, attempt.load)[attempt.load.value];
    };
    const double flown = farthest(lengths);
    if (flown < wells.shortest() || !has_one_heading(flown)) {
        return flown >= wells.shortest();
    }
    double pulled = 0;
    for (const Stop& stop : wells.within(flown)) {
        pulled += stop.at == start ? 0 : stop.pull;
    }
    return farthest(along) + pulled >= length(way);
}

std::optional<Kilotons> Problem::lower_bound(int turns, Kilotons most) {
    Kilotons cost = costs().low;
    if (request.fixed_fuel && !request.arrive_empty) {
        const Kilotons load = vessel.ship().fuel;
        const auto left = lengths.most_left(load, turns, wells.shortest());
        cost = left ? load - *left : most + 1_kt;
    }
    for (; cost <= most; cost += 1_kt) {
        if (passes_bounds(attempt(turns, cost))) {
            return cost;
        }
    }
    return std::nullopt;
}

bool Problem::is_cloaked() {
    const Departure* ship = vessel.departure(limits::route_turns, vessel.ship().design.tank);
    return ship != nullptr && ship->cloaked;
}

bool Problem::straight_is_too_risky() {
    return request.max_risk && mine_risk(world, {start, way}, {1}, is_cloaked()) > *request.max_risk;
}

bool Problem::every_way_is_too_risky() {
    const Space& space = world.space();
    double unhurt = 1;
    for (const Minefield& field : world.game().minefields) {
        const double from_start = length(space.way(field.centre, start));
        const double from_goal = length(space.way(field.centre, request.destination));
        // The ship has to cover the rings between the two, as far as they lie inside, less what wells may
        // pull it.
        double inside = std::min<double>(field.radius.value, std::max(from_start, from_goal)) -
                        std::min(from_start, from_goal);
        const double pull = world.rules().well.radius();
        for (auto planet = world.game().planets.begin(); inside > 0 && planet != world.game().planets.end();
             ++planet) {
            const double out = length(space.way(field.centre, planet->position));
            inside -=
                out <= field.radius.value + pull && out >= std::min(from_start, from_goal) - pull ? pull : 0;
        }
        unhurt *= std::pow(1 - hit_chance_per_light_year(world, field, {1}, is_cloaked()),
                           std::max(0.0, inside - 1e-3));
    }
    return 1 - unhurt > request.max_risk.value_or(1);
}

const std::vector<Position>& Problem::entrances(Position goal) {
    const auto [known, is_new] = entrances_.try_emplace(goal);
    if (!is_new) {
        return known->second;
    }
    const Space& space = world.space();
    const HostRules& rules = world.rules();
    const int range = space.planet_at(goal) != nullptr ? rules.well.range.value : 0;
    // Under HOST a neighbour's well can pass a ship on.
    std::vector<Position> centres{goal};
    std::set<Position> seen;
    for (std::size_t i = 0; i < centres.size(); ++i) {
        for (int dy = -range; dy <= range; ++dy) {
            for (int dx = -range; dx <= range; ++dx) {
                const Position cell = space.fold(centres[i] + Offset{dx, dy});
                if (!seen.insert(cell).second) {
                    continue;
                }
                if (cell != goal && space.planet_at(cell) != nullptr) {
                    centres.push_back(cell);
                } else if (cell == goal || space.pull(cell, rules.well, rules.well_order) == goal) {
                    known->second.push_back(cell);
                }
            }
        }
    }
    std::stable_sort(known->second.begin(), known->second.end(), [&](Position a, Position b) {
        return squared_length(space.way(goal, a)) < squared_length(space.way(goal, b));
    });
    return known->second;
}

} // namespace warpline::routing
