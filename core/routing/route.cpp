#include "routing/route.hpp"

#include "base/error.hpp"
#include "routing/leg.hpp"
#include "routing/replay.hpp"
#include "routing/route_search.hpp"
#include "routing/supplying.hpp"
#include "routing/tidying.hpp"
#include "solvers/towing.hpp"

namespace warpline {
namespace {

/// A ship, made ready for several searches.
struct Routed {
    Routed(const World& world, const Ship& ship, const Terms& terms)
        : account(world, {ship.id}), leaps(routing::leaps_for(world, ship, terms, account)),
          model(routing::model_for(world, ship, terms, leaps)) {}

    Answer search(const Terms& terms, const SearchControl& control) {
        return routing::search_routes(model, terms, leaps, account, control);
    }

    FuelAccount account;
    routing::Leaps leaps;
    routing::ShipModel model;
};

void check_terms(const World& world, const Terms& terms) {
    if (terms.orbit && world.game().planets.empty()) {
        reject("staying in orbit ({}) needs a game with its map", "orbit"_field);
    }
    if (terms.refuel && world.game().planets.empty()) {
        reject("refuelling ({}) needs a game with its map", "refuel"_field);
    }
}

/// A route pays for each move, but a ramscoop ship can also run short and be refilled on arrival. This is the
/// fastest warp that does so on less than a route of as many turns, such as warp 9 on 3 kt.
std::optional<ConstantWarp> cheaper_by_running_short(const routing::ShipModel& model, const Terms& terms,
                                                     const std::vector<Option>& routes) {
    if (!model.scoops() || terms.fixed_fuel || terms.arrive_empty || terms.orbit || terms.max_risk ||
        routes.empty()) {
        return std::nullopt;
    }
    Party party = model.party();
    party.leader().orders.waypoint = terms.destination;
    for (Warp warp = model.top_warp(); warp.value > 0; --warp.value) {
        party.leader().orders.warp = warp;
        const std::optional<Kilotons> load = least_load(model.world(), party);
        party.leader().fuel = load.value_or(0_kt);
        const Trip trip = trace_trip(model.world(), party);
        const auto is_beaten = [&](const Option& route) {
            return route.turns() >= trip.turn_count() && route.cost > load;
        };
        if (load && trip.last().fuel_left >= terms.reserve &&
            trip.last().move.needed > trip.last().flight.fuel && std::ranges::any_of(routes, is_beaten)) {
            return ConstantWarp{warp, *load};
        }
    }
    return std::nullopt;
}

Answer first_answer(Routed& routed, const Terms& terms, const SearchControl& control) {
    Answer answer = routed.search(terms, control);
    answer.by_running_short = cheaper_by_running_short(routed.model, terms, answer.options);
    if (control.progress) {
        control.progress(1);
    }
    return answer;
}

/// Looks only at the numbers of turns before the first route that can be loaded. Where nothing is missing,
/// stops for fuel may still spare the ships alongside.
void add_routes_on_the_fuel_there(Routed& routed, const Ship& in_game, Terms terms,
                                  const SearchControl& control, Answer& answer) {
    const World& world = routed.model.world();
    std::vector<Option>& routes = answer.options;
    const bool spares_ships = terms.refuel && std::ranges::all_of(routes, [](const Option& route) {
                                  return route.missing == 0_kt;
                              });
    const auto is_affordable = [&](const Option& route) {
        return route.missing == 0_kt && (!spares_ships || route.from_ships() == 0_kt);
    };
    const auto affordable = std::ranges::find_if(routes, is_affordable);
    const Kilotons without_ships =
        routed.account.aboard(in_game) + routed.account.at_hand(in_game).on_the_planet;
    terms.most_load = spares_ships ? std::min(without_ships, *answer.fuel_there) : answer.fuel_there;
    // On one tank a smaller load only helps in more turns than were searched.
    const bool may_take_longer = affordable == routes.end() && !terms.max_turns;
    const bool may_stop = terms.refuel || world.base_orders().refuels;
    if (affordable == routes.begin() || !(may_stop || may_take_longer) || terms.most_load == 0_kt) {
        return;
    }
    if (affordable != routes.end()) {
        terms.max_turns = affordable->turns() - 1;
    }
    // One route will do where the ship has to crawl, and a front of such routes is slow to make.
    terms.fastest_only = !terms.refuel;
    Answer modest = routed.search(terms, control);
    for (Option& route : modest.options) {
        routing::supply(route, world, in_game, terms, routed.account);
        // Its search has proven nothing of the routes that load more.
        for (const Option& other : routes) {
            if (other.turns() == route.turns() && other.lower_bound < route.lower_bound) {
                route.lower_bound = other.lower_bound;
                route.unproven.refuelling = true;
            }
        }
    }
    std::erase_if(modest.options, std::not_fn(is_affordable));
    if (!modest.options.empty()) {
        answer.max_turns = std::max(answer.max_turns, modest.options.back().turns());
        answer.unproven.merge(modest.unproven);
    }
    answer.interrupted = answer.interrupted || modest.interrupted;
    // Of two that take as long, the one that can be flown comes first.
    routes.insert(routes.begin(), modest.options.begin(), modest.options.end());
    std::ranges::stable_sort(routes, {}, &Option::turns);
}

/// The fastest route with leaps that a brief search finds, of no more turns than the terms allow.
std::optional<Option> quickest_leap(const Routed& routed, const Ship& ship, const Terms& terms,
                                    const SearchControl& control, bool has_flight) {
    const World& world = routed.model.world();
    routing::Leaps leaps = routing::leaps_for(world, ship, terms, routed.account);
    const auto distance = [&](Position a, Position b) { return length(world.space().way(a, b)); };
    std::erase_if(leaps.gates, [&](const routing::Gate& gate) {
        const double way = distance(ship.position, gate.entrance) + distance(gate.exit, terms.destination);
        return gate.company.empty() ||
               (has_flight && !leaps.jumps() && way >= distance(ship.position, terms.destination));
    });
    if (leaps.empty()) {
        return std::nullopt;
    }
    constexpr int part_of_budget = 10;
    routing::Effort effort = routing::Effort(control).beside(control.node_budget / part_of_budget);
    routing::ShipModel model = routing::model_for(world, ship, terms, leaps);
    routing::Leg leg(model, {ship.position}, terms, effort, leaps);
    for (int turns = 1; turns <= terms.max_turns && !effort.must_stop(routing::budget::least_for_leaps);
         ++turns) {
        const routing::Finding finding =
            leg.solve_by_leaps(turns, leg.problem().costs().high, routing::Care::Quick);
        if (std::optional<Option> route =
                finding.best ? replayed(leg.problem(), tidied(leg.problem(), *finding.best)) : std::nullopt) {
            return route;
        }
    }
    return std::nullopt;
}

std::optional<Option> shortcut_for(const Routed& routed, const Ship& ship, const Terms& asked,
                                   const SearchControl& control, const Answer& answer) {
    Terms terms = asked;
    // A ship of no particular hull can do anything, but is not known to.
    terms.jumps = terms.jumps || ship.design.hull_id != 0;
    terms.chunnels = true;
    terms.max_turns = answer.options.empty() ? answer.max_turns : answer.options.front().turns() - 1;
    if (terms.max_turns == 0 || answer.interrupted ||
        (asked.chunnels && (asked.jumps || !ship.can(Ability::Hyperdrive)))) {
        return std::nullopt;
    }
    std::optional<Option> route = quickest_leap(routed, ship, terms, control, !answer.options.empty());
    const Events events = route ? route->trip().events() : Events{};
    const bool needs_more = (!asked.jumps && events.has(Event::Jumped)) ||
                            (!asked.chunnels && events.has_any({Event::Chunnelled, Event::PassedWormhole}));
    return needs_more ? route : std::nullopt;
}

} // namespace

Answer find_routes(const World& world, const Ship& ship, const Terms& terms, const SearchControl& control) {
    check_terms(world, terms);
    Routed routed(world, ship, terms);
    return first_answer(routed, terms, control);
}

Answer advise_routes(const World& world, const Ship& ship, const Terms& terms, const SearchControl& control) {
    const auto start = std::chrono::steady_clock::now();
    const auto rest_of_control = [&] {
        SearchControl rest{control.node_budget, control.time_limit, control.cancelled};
        if (rest.time_limit) {
            *rest.time_limit -= std::chrono::steady_clock::now() - start;
        }
        return rest;
    };
    check_terms(world, terms);
    Routed routed(world, ship, terms);
    Answer answer = first_answer(routed, terms, control);
    if (const Ship* in_game = find_id(world.game().ships, ship.id);
        in_game != nullptr && in_game->position == ship.position) {
        const Kilotons aboard = routed.account.aboard(*in_game);
        const Kilotons room = std::max(0_kt, ship.design.tank - aboard);
        answer.fuel_there = aboard + room - routed.account.draft(ship, room).open;
        for (Option& route : answer.options) {
            routing::supply(route, world, *in_game, terms, routed.account);
        }
        if (!terms.fixed_fuel && !answer.interrupted) {
            add_routes_on_the_fuel_there(routed, *in_game, terms, rest_of_control(), answer);
        }
    }
    note_side_effects(world, answer, {ship.id});
    answer.shortcut = shortcut_for(routed, ship, terms, rest_of_control(), answer);
    return answer;
}

} // namespace warpline
