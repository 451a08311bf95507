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

void check_terms(const World& world, const Terms& terms) {
    if (std::ssize(terms.stops) > limits::route_stops) {
        reject("a route keeps up to {} waypoints as stops, and this course has {}: name the destination "
               "alone ({})",
               limits::route_stops, terms.stops.size(), "to"_field);
    }
    if (terms.orbit && world.game().planets.empty()) {
        reject("staying in orbit ({}) needs a game with its map", "orbit"_field);
    }
    if (terms.refuel && world.game().planets.empty()) {
        reject("refuelling ({}) needs a game with its map", "refuel"_field);
    }
}

bool has_passengers(const World& world, const Ship& ship, const routing::Gate& gate) {
    return gate.is_chunnel() && std::ranges::any_of(world.game().ships, [&](const Ship& other) {
               const bool is_its_tow = ship.orders.mission == Mission::Tow && ship.orders.target == other.id;
               return other.position == gate.entrance && other.id != ship.id && other.id != gate.opener &&
                      !is_its_tow;
           });
}

} // namespace

struct RouteFinder::Tables {
    Tables(const World& world, const Ship& ship, const Terms& terms, routing::Leaps its_leaps)
        : leaps(std::move(its_leaps)), model(routing::model_for(world, ship, terms, leaps)) {}

    routing::Leaps leaps;
    routing::ShipModel model;
};

RouteFinder::RouteFinder(const World& world, const Ship& ship, const Terms& terms, Gates gates,
                         const FuelAccount* shared)
    : world_(world), ship_(ship),
      account_(shared != nullptr ? *shared : own_account_.emplace(world, std::set{ship.id})) {
    check_terms(world, terms);
    routing::Leaps leaps = routing::leaps_for(world, ship, terms, account_, [&](const routing::Gate& gate) {
        return gates == Gates::WithoutPassengers && has_passengers(world, ship, gate);
    });
    tables_ = std::make_unique<Tables>(world, ship, terms, std::move(leaps));
    if (const Ship* in_game = find_id(world.game().ships, ship.id);
        in_game != nullptr && in_game->position == ship.position) {
        const Kilotons aboard = account_.aboard(*in_game);
        const Kilotons room = std::max(0_kt, ship.design.tank - aboard);
        fuel_ = {aboard, aboard + room - account_.draft(ship, room).open};
    }
}

RouteFinder::~RouteFinder() = default;

Answer RouteFinder::search(const Terms& terms, const SearchControl& control) {
    return routing::search_routes(tables_->model, terms, tables_->leaps, account_, control);
}

Answer RouteFinder::search_and_supply(const Terms& terms, const SearchControl& control) {
    Answer answer = search(terms, control);
    if (fuel_) {
        answer.fuel_there = fuel_->high;
        for (Option& route : answer.options) {
            routing::supply(route, world_, *find_id(world_.game().ships, ship_.id), terms, account_);
        }
    }
    return answer;
}

int RouteFinder::turns_at_full_speed(const Terms& terms) const {
    const double per_turn = std::max(1.0, tables_->model.moves().longest());
    std::vector<Position> places = terms.stops;
    places.push_back(terms.destination);
    double turns = 0;
    Position from = ship_.position;
    for (const Position to : places) {
        turns += std::ceil(length(world_.space().way(std::exchange(from, to), to)) / per_turn);
    }
    return static_cast<int>(std::min<double>(turns, limits::route_turns));
}

bool RouteFinder::may_lack_fuel(const Terms& terms, int turns) {
    if (!tables_->leaps.empty() || turns < 1) {
        return turns >= 1;
    }
    const SearchControl control;
    routing::Effort effort(control);
    routing::Problem problem(tables_->model, {ship_.position}, terms, effort);
    const routing::Attempt fullest{turns, problem.loads().high, {terms.reserve}};
    return turns >= problem.fewest_turns() &&
           problem.flyable(fullest, 0, fullest.load) < turns * (problem.moves().longest() - 1);
}

std::optional<ConstantWarp> RouteFinder::cheaper_by_running_short(const Terms& terms,
                                                                  const std::vector<Option>& routes) const {
    const routing::ShipModel& model = tables_->model;
    if (!model.scoops() || terms.fixed_fuel || terms.arrive_empty || terms.orbit || terms.max_risk ||
        !terms.stops.empty() || routes.empty()) {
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

/// The fastest route with leaps that a brief search finds, of no more turns than the terms allow.
std::optional<Option> RouteFinder::quickest_leap(const Terms& terms, const SearchControl& control,
                                                 bool has_flight) const {
    routing::Leaps leaps = routing::leaps_for(world_, ship_, terms, account_);
    const auto distance = [&](Position a, Position b) { return length(world_.space().way(a, b)); };
    std::erase_if(leaps.gates, [&](const routing::Gate& gate) {
        const double way = distance(ship_.position, gate.entrance) + distance(gate.exit, terms.destination);
        return gate.company.empty() ||
               (has_flight && !leaps.jumps() && way >= distance(ship_.position, terms.destination));
    });
    if (leaps.empty()) {
        return std::nullopt;
    }
    constexpr int part_of_budget = 10;
    routing::Effort effort = routing::Effort(control).beside(control.node_budget / part_of_budget);
    routing::ShipModel model = routing::model_for(world_, ship_, terms, leaps);
    routing::Leg leg(model, {ship_.position}, terms, effort, leaps);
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

std::optional<Option> RouteFinder::shortcut(const Terms& asked, const SearchControl& control,
                                            const Answer& answer) const {
    Terms terms = asked;
    // A ship of no particular hull can do anything, but is not known to.
    terms.jumps = terms.jumps || ship_.design.hull_id != 0;
    terms.chunnels = true;
    terms.max_turns = answer.options.empty() ? answer.max_turns : answer.options.front().turns() - 1;
    if (terms.max_turns == 0 || answer.interrupted || !asked.stops.empty() ||
        (asked.chunnels && (asked.jumps || !ship_.can(Ability::Hyperdrive)))) {
        return std::nullopt;
    }
    std::optional<Option> route = quickest_leap(terms, control, !answer.options.empty());
    const Events events = route ? route->trip().events() : Events{};
    const bool needs_more = (!asked.jumps && events.has(Event::Jumped)) ||
                            (!asked.chunnels && events.has_any({Event::Chunnelled, Event::PassedWormhole}));
    return needs_more ? route : std::nullopt;
}

} // namespace warpline
