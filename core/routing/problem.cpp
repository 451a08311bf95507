#include "routing/problem.hpp"

#include "base/limits.hpp"
#include "routing/leaps/leap_guide.hpp"
#include "routing/mine_bound.hpp"
#include "routing/orbit_graph.hpp"
#include "routing/safe_ways.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

Terms inside_map(Terms terms, const Space& space) {
    terms.destination = space.fold(terms.destination);
    for (Position& stop : terms.stops) {
        stop = space.fold(stop);
    }
    return terms;
}

} // namespace

Problem::Problem(ShipModel& model, Origin origin, const Terms& terms, Effort& effort, const Leaps& leaps)
    : model_(model), origin_(origin), terms_(inside_map(terms, space())), effort_(effort), leaps_(leaps),
      lengths_(model.prices()),
      wells_(origin.flight_turns ? WellGuide(world(), origin.at, terms_.destination, longest_way())
                                 : model.wells(origin.at, terms_.destination)) {
    if (model.perils().bars({start(), way()})) {
        wells_.go_round(model.perils().zones());
    }
    Position from = start();
    for (std::size_t leg = 0; !terms_.stops.empty() && leg <= terms_.stops.size(); ++leg) {
        const Position to = leg < terms_.stops.size() ? terms_.stops[leg] : destination();
        const double way = model.wells(std::exchange(from, to), to).shortest();
        shortest_ += way;
        fewest_turns_ += std::max(1, turns_to_fly(way));
    }
    shortest_ = std::max(shortest_, wells_.shortest());
    fewest_turns_ = std::max({1, fewest_turns_, turns_to_fly(shortest_)});
}

Problem::~Problem() = default;

double Problem::longest_way() const {
    return origin_.flight_turns ? *origin_.flight_turns * (moves().longest() + world().longest_pull())
                                : std::numeric_limits<double>::infinity();
}

std::vector<By> Problem::kinds_of_leap() const {
    std::vector<By> kinds;
    if (leaps_.jumps()) {
        kinds.push_back(By::Jumps);
    }
    if (!leaps_.gates.empty()) {
        kinds.push_back(By::Gates);
    }
    return kinds;
}

int Problem::turns_to_fly(double distance) const {
    const double turns = std::ceil(distance / (moves().longest() + 1e-6) - 1e-9);
    return static_cast<int>(std::clamp(turns, 0.0, limits::route_turns + 1.0));
}

MassRange Problem::loads() const {
    const Ship& ship = model_.ship();
    if (!terms_.fixed_fuel) {
        return {0_kt, std::min(ship.design.tank, terms_.most_load.value_or(ship.design.tank))};
    }
    const Kilotons own = terms_.start_fuel.value_or(ship.fuel);
    return {own, terms_.arrive_empty ? own : std::max(own, terms_.most_load.value_or(own))};
}

Kilotons Problem::load_for(Kilotons cost) const {
    return terms_.fixed_fuel ? std::clamp(cost + terms_.reserve, loads().low, loads().high) : cost;
}

Kilotons Problem::cost_of(Kilotons load, Kilotons left) const {
    if (!terms_.fixed_fuel) {
        return load;
    }
    return load - (load > loads().low ? terms_.reserve : left);
}

Attempt Problem::attempt(int turns, Kilotons cost, By by) const {
    const Kilotons load = load_for(cost);
    if (terms_.arrive_empty) {
        return {turns, load, {.empty = true}, by};
    }
    return {turns, load, {.reserve = terms_.fixed_fuel ? load - cost : terms_.reserve}, by};
}

MassRange Problem::costs() const {
    const MassRange range = loads();
    if (!terms_.fixed_fuel || terms_.arrive_empty) {
        return range;
    }
    return {std::min(range.low - model_.most_fuel(), range.low + 1_kt - terms_.reserve),
            range.high - terms_.reserve};
}

std::optional<Kilotons> Problem::bound_on_length(int turns, Kilotons most, By by) {
    if (by != By::Flight) {
        return leap_bound().least(by, turns, most);
    }
    Kilotons cost = costs().low;
    if (terms_.fixed_fuel && !terms_.arrive_empty) {
        const Kilotons on_its_own_fuel = loads().low - terms_.reserve;
        if (const std::optional<Kilotons> burn =
                least_burn(turns, shortest_, std::min(most, on_its_own_fuel))) {
            return burn;
        }
        cost = on_its_own_fuel + 1_kt;
        most = std::min(most, costs().high);
    }
    for (; cost <= most; cost += 1_kt) {
        const Attempt tried = attempt(turns, cost);
        if (flyable(tried, 0, tried.load) >= shortest_) {
            return cost;
        }
    }
    return std::nullopt;
}

std::optional<Kilotons> Problem::least_burn(int turns, double way, Kilotons most) {
    const Kilotons load = loads().low;
    const std::optional<Kilotons> left = lengths_.most_left(origin_.turn, load, turns, way);
    return left && load - *left <= most ? std::optional(load - *left) : std::nullopt;
}

std::optional<Kilotons> Problem::lower_bound(int turns, Kilotons most, By by) {
    const std::optional<Kilotons> least = bound_on_length(turns, most, by);
    if (least && terms_.orbit && by == By::Flight) {
        // One look at the highest cost spares a look at each, where the planets are too far apart for the
        // fuel.
        const Attempt dearest = attempt(turns, most);
        const std::optional<OrbitGraph::Need> need = orbits().need(0, 0, dearest);
        if (!need || need->fuel > dearest.load) {
            return std::nullopt;
        }
    }
    if (least && terms_.arrive_empty) {
        const Attempt tried = attempt(turns, *least, by);
        return tried.load <= most_fuel_to_get_rid_of(tried, 0) ? least : std::nullopt;
    }
    return least;
}

/// A phase that is not covered may lighten the ship, but not below the stripped one.
Kilotons Problem::bound_whatever_happens(int turns, Kilotons most, By by) {
    const Coverage& covered = coverage(turns, by);
    if (!covered.may_gain && covered.geometry_holds) {
        if (!stripped_) {
            stripped_ = std::make_unique<Problem>(model_.stripped(), origin_, terms_, effort_, leaps_);
        }
        return stripped_->bound_on_length(turns, most, by).value_or(most + 1_kt);
    }
    return bound_of_first_turn(turns);
}

/// A ship that gets no fuel in its first turn needs some, since no turn but the last may end dry.
Kilotons Problem::bound_of_first_turn(int turns) {
    if (terms_.fixed_fuel) {
        return costs().low;
    }
    const Departure& empty = model_.stepper().ready(usual_state(0), start(), 0_kt, {limits::warp}).departure;
    const bool may_do_without = empty.fuel > 0_kt || model_.scoops() || turns == 1;
    return may_do_without ? 0_kt : 1_kt;
}

Kilotons Problem::most_fuel_to_get_rid_of(const Attempt& attempt, int turn) {
    const Kilotons any = model_.most_fuel();
    const Coverage& covered = coverage(attempt.turns);
    const int turns_left = attempt.turns - turn;
    if (!attempt.finish.empty || attempt.by != By::Flight || !covered.uncovered.empty() ||
        attempt.turns == 1) {
        return any;
    }
    // A ramscoop ship ends empty only if it stays where a web has drained it, or as the table says.
    const bool may_be_drained =
        covered.may_lose_more &&
        (!model_.scoops() || model_.stepper().is_unusual(usual_state(attempt.turns - 1), destination()));
    // The least load has no such trouble, and a look at every load would cost more than it saves.
    if (may_be_drained || !(terms_.fixed_fuel || model_.scoops())) {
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
    if (terms_.arrive_empty || terms_.orbit || terms_.reserve == 0_kt || !covered.uncovered.empty() ||
        model_.stepper().is_unusual(usual_state(turns), destination()) ||
        model_.perils().may_bar_waiting_at(destination()) || is_unsafe(destination(), turns)) {
        return false;
    }
    for (int turn = 0; turn <= std::min(turns, stage(turns)); ++turn) {
        const Stride wait{{model_.top_warp(), destination()}};
        const Landing landing =
            model_.step(model_.usual_start(destination(), 1_kt, origin_.turn + turn + 1), wait)
                .value()
                .landing;
        if (landing.fuel != 1_kt || landing.events.has_any(model_.forbidden())) {
            return false;
        }
    }
    return true;
}

bool Problem::is_out_of_reach(int turns, By by) {
    if (model_.perils().has_a_storm_at(destination(), origin_.turn + turns)) {
        return true;
    }
    if (by != By::Flight) {
        return !leap_bound().fits(by, turns);
    }
    if (!is_barred_) {
        is_barred_ = every_way_is_too_risky(*this);
    }
    return *is_barred_ || turns < fewest_turns();
}

int Problem::fewest_turns() {
    return terms_.orbit ? std::max(fewest_turns_, orbits().fewest_turns().value_or(limits::route_turns + 1))
                        : fewest_turns_;
}

const Coverage& Problem::coverage(int turns, By by) {
    const auto [known, is_new] = coverage_.try_emplace({turns, by});
    if (is_new) {
        const Leaps without_gates{by == By::Flight ? JumpRing{} : leaps_.ring};
        known->second =
            coverage_of(model_, destination(), origin_.turn + turns, by == By::Gates ? leaps_ : without_gates,
                        terms_.max_risk && !terms_.shuns_cleared_mines);
        Coverage& covered = known->second;
        // Whether the base has fuel left for the ship decides all, and the model plays no base.
        if (terms_.arrive_empty && model_.perils().refuels_at(destination())) {
            covered.uncovered.push_back(phases::base_refuelling.name);
        }
        if (terms_.arrive_empty && !covered.adds_mass.empty()) { // then mass is a help
            covered.uncovered.push_back(covered.adds_mass);
        }
        if (safe_ways().is_beyond_sight(turns)) {
            covered.uncovered.emplace_back("keeping clear of enemies for so many turns");
        }
    }
    return known->second;
}

bool Problem::keeps_the_terms(const Landing& landing, int turn, bool is_last) const {
    return !landing.events.has_any(model_.forbidden()) && terms_.allows_fuel(landing, is_last) &&
           terms_.allows_place(model_.perils(), landing, origin_.turn + turn, is_last) &&
           !is_unsafe(landing.at, turn + 1);
}

LeapBound& Problem::leap_bound() {
    if (!leap_bound_) {
        leap_bound_ = std::make_unique<LeapBound>(*this);
    }
    return *leap_bound_;
}

LeapGuide& Problem::leap_guide(By by) {
    std::unique_ptr<LeapGuide>& guide = leap_guides_[by];
    if (!guide) {
        guide = std::make_unique<LeapGuide>(*this, by);
    }
    return *guide;
}

OrbitGraph& Problem::orbits() {
    if (!orbits_) {
        orbits_ = std::make_unique<OrbitGraph>(*this);
    }
    return *orbits_;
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
