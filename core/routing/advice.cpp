#include "routing/leaps/leap_front.hpp"
#include "trips/supply.hpp"

namespace warpline {
namespace {

/// The fuel that a game's ship can set out with.
class Supply {
public:
    Supply(const World& world, const Ship& ship)
        : world_(world), ship_(ship), in_all_(fuel_to_be_had(world, ship)) {
        std::set<int> ids;
        for (const Ship& each : world.game().ships) {
            if (each.position == ship.position) {
                there_.push_back(&each);
                ids.insert(each.id);
            }
        }
        without_ships_ = ship.fuel + ship.free_tank() -
                         FuelAccount(world, ship.position, there_, ids).draw(ship, ship.free_tank()).missing;
    }

    Kilotons in_all() const { return in_all_; }
    Kilotons without_ships() const { return without_ships_; }

    void account_for(std::vector<Route>& routes) const {
        for (Route& route : routes) {
            route.missing = std::max(0_kt, route.load - in_all_);
            route.from_ships = std::max(0_kt, route.load - route.missing - without_ships_);
            if (!route.companions.empty() && route.load > ship_.fuel && route.load <= ship_.design.tank) {
                account_beside_ends(route);
            }
        }
    }

private:
    /// A chunnel's ends give no fuel away, and are served first.
    void account_beside_ends(Route& route) const {
        std::set<int> ends;
        for (const Assignment& end : route.companions) {
            ends.insert(end.ship.id);
        }
        FuelAccount account(world_, ship_.position, there_, ends);
        for (const Assignment& end : route.companions) {
            if (const Ship& before = *find_id(world_.game().ships, end.ship.id);
                before.position == ship_.position) {
                account.draw(before, end.ship.fuel - before.fuel);
            }
        }
        const FuelAccount::Draft draft = account.draw(ship_, route.load - ship_.fuel);
        route.missing = draft.missing;
        route.from_ships = {};
        for (const OrderChange& giver : draft.givers) {
            route.from_ships -= giver.more_fuel;
        }
    }

    const World& world_;
    const Ship& ship_;
    std::vector<const Ship*> there_;
    Kilotons in_all_;
    Kilotons without_ships_;
};

/// Looks only at the numbers of turns before the first route that can be loaded. Where nothing is missing,
/// stops for fuel may still spare the ships alongside.
void add_routes_on_the_fuel_there(const World& world, const Ship& ship, const Supply& supply,
                                  RouteRequest request, const SearchControl& control, RouteFront& front) {
    const bool spares_ships = request.refuel && std::ranges::all_of(front.routes, [](const Route& route) {
                                  return route.missing == 0_kt;
                              });
    const auto is_affordable = [&](const Route& route) {
        return route.missing == 0_kt && (!spares_ships || route.from_ships == 0_kt);
    };
    const auto affordable = std::ranges::find_if(front.routes, is_affordable);
    request.most_load = spares_ships ? supply.without_ships() : supply.in_all();
    // On one tank a smaller load only helps in more turns than were searched.
    const bool may_take_longer = affordable == front.routes.end() && !request.max_turns;
    if (affordable == front.routes.begin() || !(request.refuel || may_take_longer) ||
        request.most_load == 0_kt) {
        return;
    }
    if (affordable != front.routes.end()) {
        request.max_turns = affordable->trip.turn_count() - 1;
    }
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
    supply.account_for(modest.routes);
    std::erase_if(modest.routes, std::not_fn(is_affordable));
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
        const Supply supply(world, *in_game);
        front.fuel_there = supply.in_all();
        supply.account_for(front.routes);
        if (!request.fixed_fuel && !front.interrupted) {
            add_routes_on_the_fuel_there(world, ship, supply, request, rest_of_control(), front);
        }
    }
    front.shortcut = shortcut_for(world, ship, request, rest_of_control(), front);
    return front;
}

} // namespace warpline
