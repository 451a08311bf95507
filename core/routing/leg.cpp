#include "routing/leg.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/leaps/leap_leg.hpp"
#include "routing/mine_bound.hpp"
#include "routing/safe_ways.hpp"

#include <cassert>

namespace warpline::routing {

Leg::Leg(ShipModel& model, Origin origin, const Terms& terms, Effort& effort, const Leaps* leaps)
    : problem_(model, origin, terms, effort) {
    if (leaps != nullptr && !leaps->empty()) {
        leaps_ = std::make_unique<LeapLeg>(problem_, *leaps);
    }
}

Leg::~Leg() = default;

/// A way round what is to be avoided, if that is needed, and the way by the best wells.
std::vector<Itinerary> Leg::itineraries_of(int turns) {
    const Terms& terms = problem_.terms();
    if (itineraries_.empty()) {
        const ShipModel& model = problem_.model();
        const Shunned shunned{model.perils().obstacles(),
                              terms.max_risk ? model.fields() : std::span<const Minefield>(),
                              terms.max_risk.value_or(1), model.may_cloak()};
        if (auto around = terms.orbit
                              ? std::nullopt
                              : detour(problem_.world(), problem_.start(), terms.destination, shunned)) {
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

std::optional<Kilotons> Leg::least_cost(int turns, Kilotons most) {
    if (!is_barred_) {
        is_barred_ = every_way_is_too_risky(problem_);
    }
    if (*is_barred_ || turns < problem_.fewest_turns() || problem_.safe_ways().rules_out(turns)) {
        return std::nullopt;
    }
    return problem_.lower_bound(turns, most);
}

/// What players do by hand: one warp, aimed at the destination.
std::optional<Schedule> Leg::best_at_constant_warp(int turns, Kilotons least) {
    if (!constant_warps_) {
        constant_warps_.emplace();
        for (Warp warp{1}; warp <= problem_.model().top_warp(); ++warp.value) {
            if (std::optional<std::vector<Steering>> steering = at_constant_warp(problem_, warp)) {
                constant_warps_->push_back(std::move(*steering));
            }
        }
    }
    CostBracket cheapest({least, problem_.costs().high}, false);
    for (const std::vector<Steering>& steering : *constant_warps_) {
        if (std::ssize(steering) == turns) {
            cheapest.consider(cheapest_with(problem_, steering, cheapest.open()));
        }
    }
    return cheapest.best();
}

/// The bracket's bound holds only as far as the phases that act on the ship are covered.
Finding Leg::finding_of(const CostBracket& bracket, int turns) {
    Finding finding{bracket.best()};
    const Coverage& coverage = problem_.coverage(turns);
    const bool is_too_far =
        coverage.geometry_holds && (turns < problem_.fewest_turns() || is_barred_ == true);
    if (coverage.uncovered.empty() || is_too_far) {
        const Kilotons least = bracket.open().low;
        // A schedule below the bound would show that a footprint promises too much.
        assert(!finding.best || least <= finding.best->cost);
        finding.lower_bound = finding.best || !bracket.is_settled() ? std::optional(least) : std::nullopt;
        finding.unproven.budget = !bracket.is_settled();
        return finding;
    }
    const Kilotons least = problem_.bound_whatever_happens(turns, bracket.open().high + 1_kt);
    // No load is less than that, but a phase that is not covered might overfill a tank.
    if (least <= bracket.open().high || problem_.terms().fixed_fuel) {
        finding.unproven.phases = coverage.uncovered;
    }
    if (finding.best || !finding.unproven.empty()) {
        assert(!finding.best || least <= finding.best->cost);
        finding.lower_bound = least;
    }
    return finding;
}

Finding Leg::flight_by_bounds(int turns, Kilotons most) {
    return finding_of(CostBracket({least_cost(turns, most).value_or(most + 1_kt), most}, false), turns);
}

Finding Leg::by_bounds(int turns, Kilotons most) {
    Finding finding = flight_by_bounds(turns, most);
    if (leaps_) {
        finding.merge(leaps_->by_bounds(turns, most));
    }
    return finding;
}

Finding Leg::solve(int turns, Kilotons most, Care care, const std::function<std::int64_t()>& nodes) {
    const bool is_covered = problem_.coverage(turns).uncovered.empty();
    // Bounds that may be wrong still show where to look.
    const std::optional<Kilotons> least = least_cost(turns, most);
    FlightSearch search(problem_, turns, {least.value_or(most + 1_kt), most},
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
        search.run(care, nodes(), experience_);
    }
    Finding flight = finding_of(search.bracket(), turns);
    if (plain) {
        flight.constant_warp = {plain->strides.front().steering.warp, plain->cost};
    }
    return with_leaps(std::move(flight), turns, most, care);
}

Finding Leg::with_leaps(Finding flight, int turns, Kilotons most, Care care) {
    if (leaps_) {
        flight.merge(leaps_->solve(turns, flight.to_beat(most), care));
    }
    return flight;
}

Finding Leg::any_flight(int turns, Kilotons most, std::int64_t nodes) {
    FlightSearch search(problem_, turns, {least_cost(turns, most).value_or(most + 1_kt), most},
                        itineraries_of(turns));
    search.find_any(nodes);
    known_flight_ = search.bracket().best() ? search.bracket().best() : known_flight_;
    return finding_of(search.bracket(), turns);
}

std::vector<Steering> Leg::look(const Attempt& attempt) {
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
            if (found.orders) {
                return std::move(*found.orders);
            }
            if (found.finished) {
                break;
            }
        }
    }
    return {};
}

} // namespace warpline::routing
