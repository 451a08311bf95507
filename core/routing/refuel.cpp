#include "base/limits.hpp"
#include "routing/checking.hpp"
#include "routing/front.hpp"
#include "trips/what_if.hpp"
#include "turn/minefields.hpp"

// The stops are chosen with legs at constant warp, from the destination backward. Then each leg of a chosen
// chain is handed to the ordinary search.
namespace warpline::routing {
namespace {

struct Leg {
    Position from;
    std::vector<TurnOrder> orders;
    Kilotons load;  ///< to set out with
    Kilotons stock; ///< that can be taken on at `from`

    Kilotons to_bring() const { return std::max(1_kt, load - stock); }
};

/// A way from one depot to the destination.
struct Chain {
    std::vector<Leg> legs;
    Kilotons burned;
};

struct Depot {
    Position at;
    Kilotons stock;
    std::map<int, Chain> by_turns;
};

/// Own planets with fuel near the way, from the destination back to the start.
std::vector<Depot> depots_for(const Problem& problem) {
    constexpr std::size_t most = 40;
    const Game& game = problem.world.game();
    const auto distance = [&](Position a, Position b) { return length(problem.world.space().way(a, b)); };
    const Position destination = problem.request.destination;
    std::vector<Depot> depots;
    for (const Planet& planet : game.planets) {
        if (planet.owner == game.player && planet.surface && planet.surface->fuel > 0_kt &&
            planet.position != problem.start && planet.position != destination) {
            depots.push_back({planet.position, planet.surface->fuel});
        }
    }
    const auto sort_by = [&](auto measure) {
        std::stable_sort(depots.begin(), depots.end(),
                         [&](const Depot& a, const Depot& b) { return measure(a.at) < measure(b.at); });
    };
    sort_by([&](Position at) { return distance(problem.start, at) + distance(at, destination); });
    depots.resize(std::min(most, depots.size()));
    sort_by([&](Position at) { return distance(at, destination); });
    depots.insert(depots.begin(), {destination, 0_kt, {{0, Chain{}}}});
    depots.push_back({problem.start});
    return depots;
}

/// A small load with which one warp makes these moves and leaves `wanted`.
std::optional<Kilotons> load_for(Problem& problem, Position from, const std::vector<TurnOrder>& orders,
                                 Kilotons wanted) {
    const World& world = problem.world;
    const int first_turn = from == problem.start ? 0 : limits::route_turns;
    for (Kilotons load = wanted; load <= problem.vessel.ship().design.tank;) {
        Position at = from;
        Kilotons fuel = load;
        Kilotons missing;
        for (int turn = 0; turn < std::ssize(orders) && missing == 0_kt; ++turn) {
            const Departure* ship = problem.vessel.departure(first_turn + turn, fuel);
            if (ship == nullptr) {
                missing = 1_kt;
                break;
            }
            const Passage passage =
                travel(world, *ship, orders[turn].warp, world.space().way(at, orders[turn].waypoint));
            missing = std::max(0_kt, passage.move.needed + 1_kt - ship->fuel);
            at = end_of(world, at, passage);
            fuel = fuel_after(world, *ship, passage);
        }
        // A kiloton more at the start seldom leaves more than one more at the end.
        missing = missing > 0_kt ? missing : wanted - fuel;
        if (missing <= 0_kt) {
            return load;
        }
        load += missing;
    }
    return std::nullopt;
}

void link(Problem& problem, Depot& from, const Depot& to, Warp warp, int most_turns) {
    const RouteRequest& request = problem.request;
    const auto orders =
        constant_orders(problem.vessel, from.at, {warp, to.at}, request.orbit ? 1 : most_turns);
    if (!orders ||
        (request.max_risk && mine_risk(problem.world, {from.at, problem.world.space().way(from.at, to.at)},
                                       warp, false) > *request.max_risk)) {
        return;
    }
    std::optional<Kilotons> cheapest;
    for (const auto& [later_turns, rest] : to.by_turns) {
        const int turns = later_turns + static_cast<int>(orders->size());
        if (turns > most_turns || (cheapest && rest.burned >= *cheapest)) {
            continue;
        }
        const Kilotons wanted = rest.legs.empty() ? (request.arrive_empty ? 1_kt : request.reserve)
                                                  : rest.legs.front().to_bring();
        const auto load = load_for(problem, from.at, *orders, wanted);
        if (!load || (from.at == problem.start && request.fixed_fuel && *load > problem.vessel.ship().fuel)) {
            continue;
        }
        cheapest = rest.burned;
        const Kilotons burned = rest.burned + *load - wanted;
        if (const auto known = from.by_turns.find(turns);
            known == from.by_turns.end() || burned < known->second.burned) {
            Chain& chain = from.by_turns[turns] = {rest.legs, burned};
            chain.legs.insert(chain.legs.begin(), {from.at, *orders, *load, from.stock});
        }
    }
}

/// Gives each leg, from the last to the first, the cheapest orders that take no more turns.
std::vector<Leg> refined(Problem& problem, std::vector<Leg> legs) {
    RouteRequest request = problem.request;
    request.fixed_fuel = false;
    std::reverse(legs.begin(), legs.end());
    for (Leg& leg : legs) {
        Ship ship = problem.vessel.ship();
        if (leg.from != problem.start) {
            ship = towing(ship, problem.vessel.departure(limits::route_turns, ship.design.tank)->towed);
            ship.position = leg.from;
        }
        request.max_turns = static_cast<int>(leg.orders.size());
        Repertoire repertoire(problem.world, ship, request.top_warp);
        const SearchControl brief{.node_budget = problem.effort.budget() / 100};
        Effort effort(brief);
        Problem part(repertoire, request, effort);
        if (const RouteFront front = one_tank_front(part); !front.routes.empty()) {
            leg.orders = front.routes.back().orders;
            leg.load = front.routes.back().load;
        }
        problem.effort.spend(effort.spent());
        request.destination = leg.from;
        request.reserve = leg.to_bring();
        request.arrive_empty = false;
    }
    std::reverse(legs.begin(), legs.end());
    return legs;
}

std::optional<Route> assembled(const Problem& problem, const std::vector<Leg>& legs) {
    const Ship& ship = problem.vessel.ship();
    const Kilotons load = problem.request.fixed_fuel ? ship.fuel : legs.front().load;
    std::vector<TurnOrder> orders;
    std::vector<Kilotons> top_ups;
    for (const Leg& leg : legs) {
        const Kilotons aboard =
            orders.empty() ? load
                           : replay(problem.world, with_fuel(ship, load), orders, top_ups).last().fuel_left;
        top_ups.push_back(std::clamp(leg.load - aboard, 0_kt, leg.stock));
        orders.insert(orders.end(), leg.orders.begin(), leg.orders.end());
        top_ups.resize(orders.size());
    }
    return confirmed(problem, orders, load, top_ups);
}

/// However the fuel is taken on, the ship weighs no less than it does without any.
class WeightlessBound {
public:
    explicit WeightlessBound(Problem& problem)
        : repertoire_(problem.world, with_big_tank(problem.vessel.ship()), problem.request.top_warp,
                      Vessel::FuelWeighs::Nothing),
          problem_(repertoire_, least_load_request(problem.request), problem.effort), real_(problem) {}

    Kilotons at(const Route& route) {
        const Kilotons left = real_.request.fixed_fuel ? route.trip.last().fuel_left : 0_kt;
        if (real_.vessel.depends_on_history() || real_.vessel.ship().can(Ability::Ramscoop)) {
            return std::min(route.cost,
                            real_.request.fixed_fuel ? 0_kt - Kilotons{limits::route_fuel} : 0_kt);
        }
        const Kilotons most = std::min(route.cost + left, Kilotons{limits::route_fuel});
        const Kilotons least = problem_.lower_bound(route.trip.turn_count(), most).value_or(most);
        return std::min(route.cost, least - (real_.request.fixed_fuel ? real_.request.reserve : 0_kt));
    }

private:
    static Ship with_big_tank(Ship ship) {
        ship.design.tank = {limits::route_fuel};
        return ship;
    }
    static RouteRequest least_load_request(RouteRequest request) {
        request.fixed_fuel = false;
        return request;
    }

    Repertoire repertoire_;
    Problem problem_;
    const Problem& real_;
};

} // namespace

std::vector<Route> refuelling_routes(Problem& problem, int most_turns) {
    const auto stopped = [&] { return problem.effort.must_stop(std::numeric_limits<std::int64_t>::max()); };
    std::vector<Depot> depots = depots_for(problem);
    for (auto from = depots.begin() + 1; from != depots.end() && !stopped(); ++from) {
        for (auto to = depots.begin(); to != from; ++to) {
            for (Warp warp{1}; warp <= problem.repertoire.top_warp(); ++warp.value) {
                link(problem, *from, *to, warp, most_turns);
            }
        }
        problem.effort.spend(20'000);
    }
    std::vector<Route> routes;
    WeightlessBound bound(problem);
    std::optional<Kilotons> least_burned;
    for (const auto& [turns, chain] : depots.back().by_turns) {
        const bool past_default = !problem.request.max_turns && !routes.empty() &&
                                  turns > routes.front().trip.turn_count() + turns_beyond_fastest;
        if (chain.legs.size() == 1 || past_default || (least_burned && chain.burned >= *least_burned) ||
            stopped()) {
            continue;
        }
        std::optional<Route> route = assembled(problem, chain.legs);
        if (auto better = assembled(problem, refined(problem, chain.legs));
            better && (!route || better->cost < route->cost)) {
            route = std::move(better);
        }
        if (route) {
            least_burned = chain.burned;
            route->lower_bound = bound.at(*route);
            route->proof = route->lower_bound == route->cost ? Proof::Optimal : Proof::BestFound;
            routes.push_back(std::move(*route));
        }
    }
    return routes;
}

} // namespace warpline::routing
