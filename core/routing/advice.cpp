#include "routing/leaps/leap_front.hpp"
#include "trips/supply.hpp"

namespace warpline {
namespace {

/// A chunnel's ends give no fuel away, and are served first.
Kilotons missing_beside_ends(const World& world, const Ship& in_game, const Route& route) {
    std::vector<const Ship*> there;
    for (const Ship& ship : world.game().ships) {
        if (ship.position == in_game.position) {
            there.push_back(&ship);
        }
    }
    std::set<int> ends;
    for (const Assignment& end : route.companions) {
        ends.insert(end.ship.id);
    }
    FuelAccount account(world, in_game.position, std::move(there), ends);
    for (const Assignment& end : route.companions) {
        if (const Ship& before = *find_id(world.game().ships, end.ship.id);
            before.position == in_game.position) {
            account.draw(before, end.ship.fuel - before.fuel);
        }
    }
    return account.draw(in_game, route.load - in_game.fuel).missing;
}

void note_missing(const World& world, const Ship& in_game, Kilotons there, std::vector<Route>& routes) {
    for (Route& route : routes) {
        route.missing = std::max(0_kt, route.load - there);
        if (!route.companions.empty() && route.load > in_game.fuel) {
            route.missing = std::max(route.missing, missing_beside_ends(world, in_game, route));
        }
    }
}

/// Looks only at the numbers of turns before the first route that misses nothing.
void add_routes_on_the_fuel_there(const World& world, const Ship& ship, const Ship& in_game,
                                  RouteRequest request, const SearchControl& control, RouteFront& front) {
    const auto affordable = std::ranges::find(front.routes, 0_kt, &Route::missing);
    // On one tank a smaller load only helps in more turns than were searched.
    const bool may_take_longer = affordable == front.routes.end() && !request.max_turns;
    if (affordable == front.routes.begin() || !(request.refuel || may_take_longer) ||
        front.fuel_there == 0_kt) {
        return;
    }
    if (affordable != front.routes.end()) {
        request.max_turns = affordable->trip.turn_count() - 1;
    }
    request.most_load = front.fuel_there;
    // One route will do where the ship has to crawl, and a front of such routes is slow to make.
    request.fastest_only = !request.refuel;
    RouteFront modest = find_routes(world, ship, request, control);
    if (request.fastest_only && !modest.routes.empty() && !modest.routes.front().is_optimal()) {
        request.fastest_only = false;
        request.max_turns = modest.routes.front().trip.turn_count();
        if (RouteFront better = find_routes(world, ship, request, control); !better.routes.empty()) {
            modest = std::move(better);
        }
    }
    note_missing(world, in_game, *request.most_load, modest.routes);
    std::erase_if(modest.routes, [](const Route& route) { return route.missing > 0_kt; });
    if (!modest.routes.empty()) {
        front.max_turns = std::max(front.max_turns, modest.routes.back().trip.turn_count());
        front.unproven.merge(modest.unproven);
    }
    front.interrupted = front.interrupted || modest.interrupted;
    // Of two that take as long, the one that can be flown comes first.
    front.routes.insert(front.routes.begin(), modest.routes.begin(), modest.routes.end());
    std::ranges::stable_sort(front.routes, {}, [](const Route& route) { return route.trip.turn_count(); });
}

/// The fastest route with leaps that a brief search finds, of no more turns than the request allows.
std::optional<Route> quickest_leap(const World& world, const Ship& ship, const RouteRequest& request,
                                   const SearchControl& control, bool has_flight) {
    routing::Leaps leaps = routing::leaps_for(world, ship, request);
    const auto distance = [&](Position a, Position b) { return length(world.space().way(a, b)); };
    std::erase_if(leaps.gates, [&](const routing::Gate& gate) {
        const double way = distance(ship.position, gate.entrance) + distance(gate.exit, request.destination);
        return gate.company.empty() ||
               (has_flight && !leaps.jumps && way >= distance(ship.position, request.destination));
    });
    if (leaps.empty()) {
        return std::nullopt;
    }
    constexpr int part_of_budget = 10;
    const SearchControl brief{control.node_budget / part_of_budget, control.time_limit, control.cancelled};
    routing::Effort effort(brief);
    routing::ShipModel model = routing::model_for(world, ship, request, leaps);
    routing::Problem problem(model, {ship.position}, request, effort);
    routing::LeapOptimiser optimiser(problem, leaps, routing::LeapOptimiser::Proofs::NotWanted);
    for (int turns = 1; turns <= request.max_turns && !optimiser.is_overdrawn(); ++turns) {
        std::optional<Route> route = optimiser.on_one_tank(turns, problem.costs().high).route;
        if (route || (request.refuel && (route = optimiser.with_stops(turns, {limits::mass}).route))) {
            route->unproven.leaps = true;
            return route;
        }
    }
    return std::nullopt;
}

std::optional<Route> shortcut_for(const World& world, const Ship& ship, RouteRequest request,
                                  const SearchControl& control, const RouteFront& front) {
    const RouteRequest asked = request;
    // A ship of no particular hull can do anything, but is not known to.
    request.jumps = request.jumps || ship.design.hull_id != 0;
    request.chunnels = true;
    request.max_turns = front.routes.empty() ? front.max_turns : front.routes.front().trip.turn_count() - 1;
    if (request.max_turns == 0 || front.interrupted ||
        (asked.chunnels && (asked.jumps || !ship.can(Ability::Hyperdrive)))) {
        return std::nullopt;
    }
    std::optional<Route> route = quickest_leap(world, ship, request, control, !front.routes.empty());
    const Events events = route ? route->trip.events() : Events{};
    const bool needs_more = (!asked.jumps && events.has(Event::Jumped)) ||
                            (!asked.chunnels && events.has_any({Event::Chunnelled, Event::PassedWormhole}));
    return needs_more ? route : std::nullopt;
}

} // namespace

RouteFront advise_routes(const World& world, const Ship& ship, const RouteRequest& request,
                         const SearchControl& control) {
    const auto start = std::chrono::steady_clock::now();
    const auto rest_of_control = [&] {
        SearchControl rest{control.node_budget, control.time_limit, control.cancelled};
        if (rest.time_limit) {
            *rest.time_limit -= std::chrono::steady_clock::now() - start;
        }
        return rest;
    };
    RouteFront front = find_routes(world, ship, request, control);
    if (const Ship* in_game = find_id(world.game().ships, ship.id);
        in_game != nullptr && in_game->position == ship.position) {
        front.fuel_there = fuel_to_be_had(world, *in_game);
        note_missing(world, *in_game, *front.fuel_there, front.routes);
        if (!request.fixed_fuel && !front.interrupted) {
            add_routes_on_the_fuel_there(world, ship, *in_game, request, rest_of_control(), front);
        }
    }
    front.shortcut = shortcut_for(world, ship, request, rest_of_control(), front);
    return front;
}

} // namespace warpline
