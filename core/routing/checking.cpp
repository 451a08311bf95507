#include "routing/checking.hpp"

#include "routing/strategies.hpp"
#include "trips/what_if.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

/// A quick look before the replay, which costs much more.
bool seems_to_work(Problem& problem, const std::vector<TurnOrder>& orders, Kilotons fuel) {
    const World& world = problem.world;
    Position at = problem.start;
    for (int turn = 0; turn < std::ssize(orders); ++turn) {
        fuel -= turn == 0 ? 0_kt : std::min(fuel, web_drain(world, world.game().minefields, at));
        const Departure* ship = problem.vessel.departure(turn, fuel);
        if (ship == nullptr || (turn > 0 && fuel == 0_kt)) {
            return false;
        }
        const Passage passage =
            travel(world, *ship, orders[turn].warp, world.space().way(at, orders[turn].waypoint));
        at = end_of(world, at, passage);
        fuel = fuel_after(world, *ship, passage);
    }
    return at == problem.request.destination &&
           (problem.request.arrive_empty || fuel >= problem.request.reserve);
}

bool keeps_to_request(const Problem& problem, const TurnRecord& turn, bool is_last) {
    const RouteRequest& request = problem.request;
    if (turn.events.has_any(problem.vessel.forbidden())) {
        return false;
    }
    if (is_last && request.arrive_empty) {
        return turn.fuel_left == 0_kt;
    }
    if (is_last) {
        const bool scooped_after_dry = turn.events.has(Event::RanDry) && turn.fuel_left > 0_kt;
        return turn.move.needed <= turn.flight.fuel && turn.fuel_left >= request.reserve &&
               !scooped_after_dry;
    }
    return !turn.events.has(Event::RanDry) && turn.fuel_left > 0_kt &&
           (!request.orbit || problem.world.space().planet_at(turn.end) != nullptr);
}

int change_count(const std::vector<TurnOrder>& orders) {
    int count = 0;
    for (std::size_t i = 1; i < orders.size(); ++i) {
        count += changes_between(orders[i - 1], orders[i]);
    }
    return count;
}

/// Takes `orders` for the route if they are simpler and cost no more.
bool adopt_if_simpler(Problem& problem, Route& route, const std::vector<TurnOrder>& orders) {
    const auto effort = [&](const std::vector<TurnOrder>& each) {
        return std::pair(change_count(each), std::count_if(each.begin(), each.end(), [&](const TurnOrder& o) {
                             return o.waypoint != problem.request.destination;
                         }));
    };
    if (effort(orders) >= effort(route.orders) || !seems_to_work(problem, orders, route.load)) {
        return false;
    }
    std::optional<Route> simpler = confirmed(problem, orders, route.load);
    if (!simpler || simpler->cost > route.cost) {
        return false;
    }
    route = std::move(*simpler);
    return true;
}

/// Lets a run of turns take the warp, the waypoint or both from a neighbour, or aim at the destination.
bool merge_neighbours(Problem& problem, Route& route) {
    const auto count = std::ssize(route.orders);
    for (std::ptrdiff_t first = 0; first < count; ++first) {
        for (std::ptrdiff_t last = first; last < std::min(count, first + 4); ++last) {
            const TurnOrder direct{route.orders[first].warp, problem.request.destination};
            for (const TurnOrder model : {route.orders[std::max<std::ptrdiff_t>(0, first - 1)],
                                          route.orders[std::min(count - 1, last + 1)], direct}) {
                for (const auto& [take_warp, take_waypoint] :
                     {std::pair(true, true), std::pair(false, true), std::pair(true, false)}) {
                    std::vector<TurnOrder> orders = route.orders;
                    for (auto i = first; i <= last; ++i) {
                        orders[i] = {take_warp ? model.warp : orders[i].warp,
                                     take_waypoint ? model.waypoint : orders[i].waypoint};
                    }
                    if (adopt_if_simpler(problem, route, orders)) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

} // namespace

std::optional<Route> confirmed(const Problem& problem, const std::vector<TurnOrder>& orders, Kilotons load,
                               const std::vector<Kilotons>& top_ups) {
    Route route{orders, load, top_ups,
                replay(problem.world, with_fuel(problem.vessel.ship(), load), orders, top_ups), load};
    const Trip& trip = route.trip;
    for (const TurnRecord& turn : trip.turns) {
        if (!keeps_to_request(problem, turn, &turn == &trip.last())) {
            return std::nullopt;
        }
    }
    if (trip.last().end != problem.request.destination ||
        trip.mine_risk() > problem.request.max_risk.value_or(1) + 1e-12) {
        return std::nullopt;
    }
    for (const Kilotons taken : top_ups) {
        route.cost += taken;
    }
    route.cost -= problem.request.fixed_fuel ? trip.last().fuel_left : 0_kt;
    return route;
}

std::optional<Route> cheapest_with(Problem& problem, const std::vector<TurnOrder>& orders, MassRange costs) {
    // Beaming up on the way can fail a load that seemed enough. A route that keeps failing is given up.
    constexpr int most_replays = 200;
    const Kilotons aboard = problem.vessel.ship().fuel;
    const MassRange loads = problem.request.fixed_fuel ? MassRange{aboard, aboard} : costs;
    int replays = 0;
    for (Kilotons load = loads.low; load <= loads.high && replays < most_replays; load += 1_kt) {
        if (seems_to_work(problem, orders, load)) {
            ++replays;
            if (std::optional<Route> route = confirmed(problem, orders, load)) {
                return route->cost <= costs.high ? route : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::vector<TurnOrder>> constant_orders(Vessel& vessel, Position from, TurnOrder order,
                                                      int most_turns) {
    const World& world = vessel.world();
    Departure tireless{.fuel = 1_kt, .gravitonic = vessel.ship().can(Ability::Gravitonic)};
    std::vector<TurnOrder> orders;
    for (Position at = from; std::ssize(orders) < most_turns;) {
        const Departure* real = vessel.departure(static_cast<int>(orders.size()), vessel.ship().design.tank);
        tireless.top_warp = real != nullptr ? real->top_warp : Warp{};
        at = end_of(world, at, travel(world, tireless, order.warp, world.space().way(at, order.waypoint)));
        orders.push_back(order);
        if (at == order.waypoint) {
            return orders;
        }
    }
    return std::nullopt;
}

Route tidied(Problem& problem, Route route) {
    constexpr int most_changes_searched = 4;
    constexpr std::int64_t nodes_for_each = 60'000;
    std::vector<Position> aims = problem.entrances(problem.request.destination);
    for (int changes = 0; changes <= most_changes_searched && changes < change_count(route.orders);
         ++changes) {
        // With a change or more to spend, the points around the destination would only swell the search.
        aims.resize(changes == 0 ? aims.size() : 1);
        for (const TurnOrder& order : route.orders) {
            if (std::find(aims.begin(), aims.end(), order.waypoint) == aims.end()) {
                aims.push_back(order.waypoint);
            }
        }
        const Attempt attempt = problem.attempt(route.trip.turn_count(), route.cost);
        for (const std::size_t count : {std::size_t{1}, aims.size()}) {
            const SearchResult found =
                search_aimed(problem, attempt, Fuel::Exact, problem.effort.spent() + nodes_for_each,
                             std::span(aims).first(count), changes);
            if (found.orders && adopt_if_simpler(problem, route, *found.orders)) {
                break;
            }
        }
    }
    while (merge_neighbours(problem, route)) {
    }
    return route;
}

} // namespace warpline::routing
