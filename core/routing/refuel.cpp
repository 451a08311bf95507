#include "base/limits.hpp"
#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/depots.hpp"
#include "routing/front.hpp"
#include "routing/optimiser.hpp"
#include "routing/tidying.hpp"
#include "trips/supply.hpp"
#include "turn/minefields.hpp"

// The stops are chosen with legs at constant warp, from the destination backward. Then each leg of a chosen
// chain is handed to the ordinary search.
namespace warpline::routing {
namespace {

struct Leg {
    Position from;
    std::vector<Steering> orders;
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
    const Game& game = problem.world().game();
    const auto distance = [&](Position a, Position b) { return length(problem.world().space().way(a, b)); };
    const Position destination = problem.request().destination;
    std::vector<Depot> depots;
    for (const Planet& planet : game.planets) {
        if (is_depot(problem, planet)) {
            depots.push_back({planet.position});
        }
    }
    const auto sort_by = [&](auto measure) {
        std::stable_sort(depots.begin(), depots.end(),
                         [&](const Depot& a, const Depot& b) { return measure(a.at) < measure(b.at); });
    };
    sort_by([&](Position at) { return distance(problem.start(), at) + distance(at, destination); });
    depots.resize(std::min(most, depots.size()));
    for (Depot& depot : depots) {
        depot.stock = stock_to_be_had(problem.world(), *problem.space().planet_at(depot.at));
    }
    sort_by([&](Position at) { return distance(at, destination); });
    depots.insert(depots.begin(), {destination, 0_kt, {{0, Chain{}}}});
    depots.push_back({problem.start()});
    return depots;
}

/// A leg from a depot is taken to begin when the party has settled into its last state.
Origin origin_of_leg(const Problem& problem, Position from) {
    return {from, from == problem.start() ? 0 : limits::route_turns};
}

/// A small load with which one warp makes these moves and leaves `wanted`.
std::optional<Kilotons> load_for(Problem& problem, Position from, const std::vector<Steering>& orders,
                                 Kilotons wanted) {
    ShipModel& model = problem.model();
    const int turns = static_cast<int>(orders.size());
    const State state = model.usual_state(origin_of_leg(problem, from).turn);
    Kilotons missing;
    const auto find_missing = [&](int turn, Position /*from*/, const Landing& landing) {
        const Passage& passage = landing.passage;
        missing = std::max(landing.events.has_any(model.forbidden()) ? 1_kt : 0_kt,
                           passage.move.needed + 1_kt - passage.flight.fuel);
        // A kiloton more at the start seldom leaves more than one more at the end.
        if (missing == 0_kt && turn + 1 == turns) {
            missing = wanted - landing.fuel;
        }
        return missing == 0_kt;
    };
    for (Kilotons load = wanted; load <= model.ship().design.tank; load += missing) {
        problem.effort().spend(turns * budget::step);
        model.follow(
            {from, load, state}, turns, [&](int turn) { return orders[turn]; }, find_missing);
        if (missing <= 0_kt) {
            return load;
        }
    }
    return std::nullopt;
}

void link(Problem& problem, Depot& from, const Depot& to, Warp warp, int most_turns) {
    const RouteRequest& request = problem.request();
    const auto orders = constant_course(problem.model(), origin_of_leg(problem, from.at), {warp, to.at},
                                        request.orbit ? 1 : most_turns - to.by_turns.begin()->first);
    if (!orders || problem.model().perils().bars({from.at, problem.space().way(from.at, to.at)}) ||
        (request.max_risk && mine_risk(problem.world(), problem.model().fields(),
                                       {from.at, problem.world().space().way(from.at, to.at)}, warp,
                                       problem.model().may_cloak()) > *request.max_risk)) {
        return;
    }
    const Kilotons at_start = problem.attempt(1, problem.costs().high).load;
    std::optional<Kilotons> cheapest;
    for (const auto& [later_turns, rest] : to.by_turns) {
        const int turns = later_turns + static_cast<int>(orders->size());
        if (turns > most_turns || (cheapest && rest.burned >= *cheapest)) {
            continue;
        }
        const Kilotons wanted = rest.legs.empty() ? (request.arrive_empty ? 1_kt : request.reserve)
                                                  : rest.legs.front().to_bring();
        const auto load = load_for(problem, from.at, *orders, wanted);
        if (!load || (from.at == problem.start() && *load > at_start)) {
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

bool is_stopped(Problem& problem) {
    return problem.effort().must_stop(std::numeric_limits<std::int64_t>::max());
}

std::map<int, Chain> chains_within(Problem& problem, int most_turns) {
    const double per_turn = problem.moves().longest() + problem.world().longest_pull();
    std::vector<Depot> depots = depots_for(problem);
    for (auto from = depots.begin() + 1; from != depots.end() && !is_stopped(problem); ++from) {
        const int turns_to_get_there =
            static_cast<int>(std::ceil(length(problem.space().way(problem.start(), from->at)) / per_turn));
        for (auto to = depots.begin(); to != from; ++to) {
            for (Warp warp{1}; !to->by_turns.empty() && warp <= problem.model().top_warp(); ++warp.value) {
                link(problem, *from, *to, warp, most_turns - turns_to_get_there);
            }
        }
        problem.effort().spend(budget::bounds);
    }
    return std::move(depots.back().by_turns);
}

/// By their turns. The work grows fast with those, so the search looks only as far as it has to.
std::map<int, Chain> chains_for(Problem& problem, int most_turns) {
    const std::int64_t limit =
        problem.effort().spent() + std::max(problem.effort().budget(), SearchControl{}.node_budget);
    for (int horizon = std::min(most_turns, problem.fewest_turns() + turns_beyond_fastest);;) {
        std::map<int, Chain> chains = chains_within(problem, horizon);
        const int wanted = chains.empty() ? 3 * horizon / 2 : chains.begin()->first + turns_beyond_fastest;
        if (horizon == most_turns || wanted <= horizon || problem.effort().must_stop(limit)) {
            return chains;
        }
        horizon = std::min(most_turns, wanted);
    }
}

std::optional<Course> cheaper_than(Problem& leg, int turns, Kilotons load) {
    const std::optional<Kilotons> least = leg.lower_bound(turns, load - 1_kt);
    if (!least) {
        return std::nullopt;
    }
    Optimiser optimiser(leg, turns, {*least, load - 1_kt});
    optimiser.try_briefly(leg.effort().budget());
    return optimiser.best() ? std::optional(tidied(leg, *optimiser.best())) : std::nullopt;
}

/// Gives each leg, from the last to the first, the cheapest orders that take as many turns.
std::vector<Leg> refined(Problem& problem, std::vector<Leg> legs) {
    RouteRequest request = problem.request();
    request.fixed_fuel = false;
    request.safe = false; // a leg does not know its turn, so the whole route's replay sees to that
    std::reverse(legs.begin(), legs.end());
    for (Leg& leg : legs) {
        request.max_turns = static_cast<int>(leg.orders.size());
        const SearchControl brief{.node_budget = problem.effort().budget() / budget::legs_sharing};
        Effort effort(brief);
        Problem part(problem.model(), origin_of_leg(problem, leg.from), request, effort);
        if (const std::optional<Course> course = cheaper_than(part, *request.max_turns, leg.load)) {
            leg.orders = course->steering;
            leg.load = course->load;
        }
        problem.effort().spend(effort.spent());
        request.destination = leg.from;
        request.reserve = leg.to_bring();
        request.arrive_empty = false;
    }
    std::reverse(legs.begin(), legs.end());
    return legs;
}

std::optional<Route> assembled(Problem& problem, const std::vector<Leg>& legs) {
    Course course{.load = problem.request().fixed_fuel ? problem.model().ship().fuel : legs.front().load};
    std::vector<const Leg*> beginning; // by turn
    for (const Leg& leg : legs) {
        beginning.push_back(&leg);
        course.steering.insert(course.steering.end(), leg.orders.begin(), leg.orders.end());
        beginning.resize(course.steering.size());
    }
    std::vector<Kilotons> top_ups(beginning.size());
    const auto top_up = [&](int turn, Position /*from*/, Landing& landing) {
        if (const Leg* next = beginning[turn + 1]) {
            top_ups[turn + 1] = std::clamp(next->load - landing.fuel, 0_kt, next->stock);
            landing.fuel += top_ups[turn + 1];
        }
        return true;
    };
    problem.model().follow(
        problem.setting_out(course.load), course.turns() - 1, [&](int turn) { return course.steering[turn]; },
        top_up);
    return replayed(problem, course, top_ups);
}

/// However the fuel is taken on, the ship weighs no less than it does without any.
class WeightlessBound {
public:
    explicit WeightlessBound(Problem& problem)
        : problem_(problem), prices_(problem.model(), FuelTable::Fuel::Weightless), lengths_(prices_) {}

    Kilotons at(const Route& route) {
        const RouteRequest& request = problem_.request();
        const int turns = route.trip.turn_count();
        // A tank that overflows makes the gains depend on where the fuel is taken on.
        if (!problem_.coverage(turns).uncovered.empty() || problem_.model().scoops()) {
            return std::min(route.cost, problem_.costs().low);
        }
        const Finish finish{request.arrive_empty ? 0_kt : request.reserve, request.arrive_empty};
        const Kilotons kept = request.fixed_fuel ? finish.reserve : 0_kt;
        Kilotons least;
        while (least - kept < route.cost && least.value < limits::route_fuel &&
               lengths_.farthest(0, turns, finish, least) < problem_.wells().shortest()) {
            least += 1_kt;
        }
        return std::min(route.cost, least - kept);
    }

private:
    Problem& problem_;
    FuelTable prices_;
    DistanceBound lengths_;
};

} // namespace

std::vector<Route> refuelling_routes(Problem& problem, int most_turns) {
    const std::map<int, Chain> chains = chains_for(problem, most_turns);
    std::vector<Route> routes;
    WeightlessBound bound(problem);
    std::optional<Kilotons> least_burned;
    for (const auto& [turns, chain] : chains) {
        const bool past_default = !problem.request().max_turns && !routes.empty() &&
                                  turns > routes.front().trip.turn_count() + turns_beyond_fastest;
        if (chain.legs.size() == 1 || past_default || (least_burned && chain.burned >= *least_burned) ||
            is_stopped(problem)) {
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
            route->unproven.refuelling = !route->is_optimal();
            routes.push_back(std::move(*route));
        }
    }
    return routes;
}

} // namespace warpline::routing
