#include "routing/leg.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/safe_ways.hpp"

#include <cassert>

namespace warpline::routing {

/// A way round what is to be avoided, if that is needed, and the way by the best wells.
std::vector<Itinerary> Leg::itineraries_of(int turns) {
    const Terms& terms = problem_.terms();
    if (itineraries_.empty()) {
        ShipModel& model = problem_.model();
        const MinesAhead* mines = terms.max_risk ? &problem_.mines() : nullptr;
        const Shunned shunned{model.perils().obstacles(),
                              mines != nullptr ? mines->when_met() : std::span<const MinedArea>(),
                              terms.max_risk.value_or(1), model.may_cloak()};
        if (auto around = terms.orbit ? std::nullopt
                                      : detour(problem_.world(), problem_.start(), terms.destination, shunned,
                                               &model.detours(problem_.start(), terms.destination, mines))) {
            itineraries_.push_back(std::move(*around));
        }
        itineraries_.push_back(problem_.wells().promising());
    }
    std::vector<Itinerary> all = itineraries_;
    if (std::optional<Itinerary> round_enemies =
            turns > 0 ? problem_.safe_ways().way_round(turns) : std::nullopt) {
        all.insert(all.begin(), std::move(*round_enemies));
    }
    return all;
}

std::optional<double> Leg::way_round() {
    const Landmark start = itineraries_of(0).front().back();
    return start.passed_by ? std::optional(start.rest) : std::nullopt;
}

std::optional<Kilotons> Leg::least_cost(By by, int turns, Kilotons most) {
    if (problem_.is_out_of_reach(turns, by) || (by == By::Flight && problem_.safe_ways().rules_out(turns))) {
        return std::nullopt;
    }
    return problem_.lower_bound(turns, most, by);
}

/// What players do by hand: one warp, aimed at the destination.
std::optional<Schedule> Leg::best_at_constant_warp(int turns, Kilotons least) {
    if (!constant_warps_) {
        constant_warps_.emplace();
        for (Warp warp{1}; warp <= problem_.model().top_warp(); ++warp.value) {
            if (std::optional<std::vector<Stride>> flights = at_constant_warp(problem_, warp)) {
                constant_warps_->push_back(std::move(*flights));
            }
        }
    }
    CostBracket cheapest({least, problem_.costs().high}, false);
    for (const std::vector<Stride>& flights : *constant_warps_) {
        if (std::ssize(flights) == turns) {
            cheapest.consider(cheapest_with(problem_, flights, cheapest.open()));
        }
    }
    return cheapest.best();
}

/// The bracket's bound holds only as far as the phases that act on the ship are covered.
Finding Leg::finding_of(const CostBracket& bracket, By by, int turns) {
    Finding finding{bracket.best()};
    const Coverage& coverage = problem_.coverage(turns, by);
    if (coverage.uncovered.empty() || (coverage.geometry_holds && problem_.is_out_of_reach(turns, by))) {
        const Kilotons least = bracket.open().low;
        // A schedule below the bound would show that a footprint promises too much.
        assert(!finding.best || least <= finding.best->cost);
        finding.lower_bound = finding.best || !bracket.is_settled() ? std::optional(least) : std::nullopt;
        (by == By::Flight ? finding.unproven.budget : finding.unproven.leaps) = !bracket.is_settled();
        return finding;
    }
    const Kilotons least = problem_.bound_whatever_happens(turns, bracket.open().high + 1_kt, by);
    // No load is less than that, but a phase that gives fuel might overfill a tank.
    if (least <= bracket.open().high || (problem_.terms().fixed_fuel && coverage.may_gain)) {
        finding.unproven.phases = coverage.uncovered;
    }
    if (finding.best || !finding.unproven.empty()) {
        assert(!finding.best || least <= finding.best->cost);
        finding.lower_bound = least;
    }
    return finding;
}

Finding Leg::by_bounds(By by, int turns, Kilotons most) {
    return finding_of(CostBracket({least_cost(by, turns, most).value_or(most + 1_kt), most}, false), by,
                      turns);
}

Finding Leg::by_bounds(int turns, Kilotons most) {
    Finding all = by_bounds(By::Flight, turns, most);
    for (const By by : problem_.kinds_of_leap()) {
        all.merge(by_bounds(by, turns, most));
    }
    return all;
}

Finding Leg::solve(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes) {
    Finding all = solve_flight(turns, most, care, nodes);
    all.merge(solve_by_leaps(turns, all.to_beat(most), care));
    return all;
}

Finding Leg::solve_flight(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes) {
    const bool is_covered = problem_.coverage(turns).uncovered.empty();
    // Bounds that may be wrong still show where to look.
    const std::optional<Kilotons> least = least_cost(By::Flight, turns, most);
    LegSearch search(problem_, By::Flight, turns, {least.value_or(most + 1_kt), most},
                     least ? itineraries_of(turns) : std::vector<Itinerary>());
    std::optional<Schedule> plain;
    if (least || !is_covered) {
        plain = best_at_constant_warp(turns, is_covered ? *least : problem_.costs().low);
    }
    search.bracket().consider(plain);
    if (known_flight_ && known_flight_->turns() == turns) {
        search.bracket().consider(known_flight_);
    }
    if (least) {
        search.run(care, nodes(), experience_[By::Flight]);
    }
    Finding flight = finding_of(search.bracket(), By::Flight, turns);
    if (plain) {
        flight.constant_warp = {plain->strides.front().steering.warp, plain->cost};
    }
    return flight;
}

Finding Leg::solve_by_leaps(int turns, Kilotons most, Care care) {
    Effort& effort = problem_.effort();
    const std::int64_t allowed = std::max(effort.budget(), budget::least_for_leaps);
    const std::int64_t spent = effort.spent();
    Finding all;
    for (const By by : problem_.kinds_of_leap()) {
        most = all.to_beat(most);
        LegSearch search(problem_, by, turns, {least_cost(by, turns, most).value_or(most + 1_kt), most}, {});
        if (!search.bracket().is_settled() && !effort.must_stop() && spent_on_leaps_ < allowed) {
            search.run(care, 0, experience_[by]);
        }
        all.merge(finding_of(search.bracket(), by, turns));
    }
    spent_on_leaps_ += effort.spent() - spent;
    return all;
}

Finding Leg::any_flight(int turns, Kilotons most, std::int64_t nodes) {
    LegSearch search(problem_, By::Flight, turns,
                     {least_cost(By::Flight, turns, most).value_or(most + 1_kt), most},
                     itineraries_of(turns));
    search.find_any(nodes);
    known_flight_ = search.bracket().best() ? search.bracket().best() : known_flight_;
    return finding_of(search.bracket(), By::Flight, turns);
}

std::vector<Stride> Leg::look(const Attempt& attempt) {
    if (attempt.load > problem_.model().most_fuel() ||
        problem_.flyable(attempt, 0, attempt.load) < problem_.wells().shortest()) {
        return {};
    }
    constexpr double grains_in_a_hop = 8;
    const double grain = std::max(1.0, length(problem_.way()) / attempt.turns / grains_in_a_hop);
    for (const Itinerary& itinerary : itineraries_of(attempt.turns)) {
        for (const double coarser : {1, 4}) {
            const std::int64_t limit = problem_.effort().spent() + budget::look_per_turn * attempt.turns;
            SearchResult found =
                search_guided(problem_, attempt, Dumping::Allowed, limit, itinerary, grain * coarser);
            if (found.strides) {
                return std::move(*found.strides);
            }
            if (found.finished) {
                break;
            }
        }
    }
    return {};
}

} // namespace warpline::routing
