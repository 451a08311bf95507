#include "routing/problem.hpp"

#include "base/limits.hpp"
#include "routing/orbit_graph.hpp"
#include "routing/row_steps.hpp"
#include "routing/safe_ways.hpp"

namespace warpline::routing {
namespace {

RouteRequest inside_map(RouteRequest request, const Space& space) {
    request.destination = space.fold(request.destination);
    return request;
}

} // namespace

Problem::Problem(ShipModel& model, Origin origin, const RouteRequest& request, Effort& effort)
    : model_(model), origin_(origin), request_(inside_map(request, space())), effort_(effort),
      lengths_(model.prices()), wells_(world(), origin.at, request_.destination) {
    if (model.perils().bars({start(), way()})) {
        wells_.go_round(model.perils().zones());
    }
}

Problem::~Problem() = default;

Attempt Problem::attempt(int turns, Kilotons cost) const {
    const Kilotons load = request_.fixed_fuel ? model_.ship().fuel : cost;
    if (request_.arrive_empty) {
        return {turns, load, {.empty = true}};
    }
    return {turns, load, {.reserve = request_.fixed_fuel ? load - cost : request_.reserve}};
}

MassRange Problem::costs() const {
    const Ship& ship = model_.ship();
    if (!request_.fixed_fuel) {
        return {0_kt, std::min(ship.design.tank, request_.most_load.value_or(ship.design.tank))};
    }
    return request_.arrive_empty ? MassRange{ship.fuel, ship.fuel}
                                 : MassRange{ship.fuel - model_.most_fuel(), ship.fuel - request_.reserve};
}

std::optional<Kilotons> Problem::lower_bound(int turns, Kilotons most) {
    if (request_.fixed_fuel && !request_.arrive_empty) {
        const Kilotons load = model_.ship().fuel;
        const auto left = lengths_.most_left(origin_.turn, load, turns, wells_.shortest());
        return left && load - *left <= most ? std::optional(load - *left) : std::nullopt;
    }
    for (Kilotons cost = costs().low; cost <= most; cost += 1_kt) {
        const Attempt tried = attempt(turns, cost);
        if (tried.load > most_fuel_to_get_rid_of(tried, 0)) {
            break;
        }
        if (flyable(tried, 0, tried.load) >= wells_.shortest()) {
            return cost;
        }
    }
    return std::nullopt;
}

Kilotons Problem::most_fuel_to_get_rid_of(const Attempt& attempt, int turn) {
    const Kilotons any = model_.most_fuel();
    const Coverage& covered = coverage(attempt.turns);
    const int turns_left = attempt.turns - turn;
    if (!attempt.finish.empty || !covered.uncovered.empty() || attempt.turns == 1) {
        return any;
    }
    // A ramscoop ship ends empty only if it stays where a web has drained it, or as the table says.
    const bool may_be_drained =
        covered.may_lose_more &&
        (!model_.scoops() || model_.stepper().is_unusual(usual_state(attempt.turns - 1), destination()));
    // The least load has no such trouble, and a look at every load would cost more than it saves.
    if (may_be_drained || !(request_.fixed_fuel || model_.scoops())) {
        return any;
    }
    const auto [known, is_new] = most_to_get_rid_of_.try_emplace({stage(turn), turns_left}, Kilotons{-1});
    if (!is_new) {
        return known->second;
    }
    const Kilotons goal = turns_left == 1 ? 0_kt : most_fuel_to_get_rid_of(attempt, turn + 1);
    if (model_.scoops() && turns_left > 1) {
        return known->second = goal < 0_kt ? goal : any;
    }
    for (Kilotons fuel; fuel <= (model_.scoops() ? any : attempt.load); fuel += 1_kt) {
        if (prices(turn, fuel).least_left <= goal) {
            known->second = fuel;
        }
    }
    return known->second;
}

bool Problem::can_wait_for_free(int turns) {
    const Coverage& covered = coverage(turns);
    if (request_.arrive_empty || request_.orbit || request_.reserve == 0_kt || !covered.uncovered.empty() ||
        model_.stepper().is_unusual(usual_state(turns), destination()) ||
        model_.perils().may_bar_waiting_at(destination()) || is_unsafe(destination(), turns)) {
        return false;
    }
    for (int turn = 0; turn <= std::min(turns, stage(turns)); ++turn) {
        const Steering wait{model_.top_warp(), destination()};
        bool is_free = false;
        model_.follow(
            {destination(), 1_kt, usual_state(turn + 1)}, 1, [&](int) { return wait; },
            [&](int, Position, const Landing& landing) {
                return is_free = landing.fuel == 1_kt && !landing.events.has_any(model_.forbidden());
            });
        if (!is_free) {
            return false;
        }
    }
    return true;
}

int Problem::fewest_turns() {
    const double by_length = std::ceil(wells_.shortest() / (moves().longest() + 1e-6));
    const int fewest = static_cast<int>(std::clamp(by_length, 1.0, limits::route_turns + 1.0));
    return request_.orbit ? std::max(fewest, orbits().fewest_turns().value_or(limits::route_turns + 1))
                          : fewest;
}

const Coverage& Problem::coverage(int turns) {
    const auto [known, is_new] = coverage_.try_emplace(turns);
    if (is_new) {
        known->second = coverage_of(model_, destination(), origin_.turn + turns);
        if (safe_ways().is_beyond_sight(turns)) {
            known->second.uncovered.emplace_back("keeping clear of enemies for so many turns");
        }
    }
    return known->second;
}

bool Problem::allows(const Landing& landing, int turn, bool is_last) const {
    const Perils& perils = model_.perils();
    if (landing.events.has_any(model_.forbidden()) || (is_last && landing.at != destination()) ||
        (!perils.empty() && perils.bars(landing, origin_.turn + turn + 1)) ||
        is_unsafe(landing.at, turn + 1)) {
        return false;
    }
    if (!is_last) {
        return !landing.events.has(Event::RanDry) && landing.fuel > 0_kt && !perils.unloads_at(landing.at) &&
               (!request_.orbit || space().planet_at(landing.at) != nullptr);
    }
    const bool paid = landing.passage.move.needed <= landing.passage.flight.fuel;
    return request_.arrive_empty ? landing.fuel == 0_kt : paid && landing.fuel >= request_.reserve;
}

OrbitGraph& Problem::orbits() {
    if (!orbits_) {
        orbits_ = std::make_unique<OrbitGraph>(*this);
    }
    return *orbits_;
}

RowSteps& Problem::row_steps() {
    if (!row_steps_) {
        row_steps_ = std::make_unique<RowSteps>(model_, way());
    }
    return *row_steps_;
}

SafeWays& Problem::safe_ways() {
    if (!safe_ways_) {
        safe_ways_ = std::make_unique<SafeWays>(*this);
    }
    return *safe_ways_;
}

const std::vector<Position>& Problem::entrances(Position goal) {
    const auto [known, is_new] = entrances_.try_emplace(goal);
    if (!is_new) {
        return known->second;
    }
    const Space& space = world().space();
    const HostRules& rules = world().rules();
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
