#include "routing/leaps/leap_optimiser.hpp"

#include "routing/budget.hpp"
#include "routing/front.hpp"
#include "routing/leaps/leap_checking.hpp"

namespace warpline::routing {
namespace {

std::optional<Kilotons> lower_of(std::optional<Kilotons> a, std::optional<Kilotons> b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

} // namespace

LeapOptimiser::LeapOptimiser(Problem& problem, const Leaps& leaps, Proofs proofs)
    : problem_(problem), proofs_(proofs), model_(problem, leaps), bound_(model_) {}

const Coverage& LeapOptimiser::coverage(int turns) {
    const auto known = coverage_.find(turns);
    return known != coverage_.end() ? known->second : coverage_[turns] = leap_coverage(model_, turns);
}

/// The limit for work that gets this part of the budget. Even the smallest budget gets a first route.
std::int64_t LeapOptimiser::share(int parts) const {
    return problem_.effort().spent() +
           std::max(problem_.effort().budget() / parts, budget::first_route_per_turn);
}

bool LeapOptimiser::is_overdrawn() const {
    return problem_.effort().must_stop(
        budget::overdraft * std::max(problem_.effort().budget(), 10 * budget::first_route_per_turn));
}

bool LeapOptimiser::is_too_far(By kind, int turns) {
    const bool is_possible =
        kind == By::Flight || (kind == By::Jumps ? model_.leaps().jumps : !model_.leaps().gates.empty());
    return !is_possible || (!bound_.fits(kind, turns) && coverage(turns).geometry_holds);
}

Judgement LeapOptimiser::by_bounds(By kind, int turns, Kilotons most) {
    if (most < problem_.costs().low || is_too_far(kind, turns)) {
        return {};
    }
    if (const Coverage& covered = coverage(turns); !covered.uncovered.empty()) {
        return {.lower_bound = problem_.costs().low, .unproven = {.phases = covered.uncovered}};
    }
    const std::optional<Kilotons> least = bound_.least(kind, turns, most);
    return {.lower_bound = least, .unproven = {.leaps = least.has_value()}};
}

std::optional<LeapCourse> LeapOptimiser::find(LeapGuide& guide, const Attempt& attempt, Breadth breadth,
                                              Kilotons least, std::int64_t limit) {
    LeapResult result = find_leaps(model_, bound_, guide, attempt, breadth, limit);
    return result.strides ? priced(model_, std::move(*result.strides), attempt.load, least) : std::nullopt;
}

/// Searches are smallest near the lower bound, so this gallops up from there, and then works down from its
/// find.
void LeapOptimiser::improve(std::optional<LeapCourse>& best, int turns, MassRange costs, Breadth breadth) {
    const std::int64_t limit = share(turns_beyond_fastest);
    Kilotons stride = breadth == Breadth::Straight ? 0_kt : 32_kt;
    for (Kilotons floor = costs.low; !problem_.effort().must_stop(limit); stride = 3 * stride + 2_kt) {
        const Kilotons cost = best ? best->cost - 1_kt : std::min(costs.high, floor + stride);
        if (cost < floor) {
            return;
        }
        const std::optional<LeapCourse> course =
            find(*guide_, problem_.attempt(turns, cost), breadth, costs.low, limit);
        if (course && course->cost <= cost) {
            best = course;
            stride = {};
        } else {
            floor = cost + 1_kt;
        }
    }
}

std::optional<LeapCourse> LeapOptimiser::cheapest(int turns, MassRange costs) {
    if (!guide_) {
        guide_.emplace(model_, bound_, false);
    }
    std::optional<LeapCourse> best;
    const std::int64_t hindrances = model_.hindrances();
    improve(best, turns, costs, Breadth::Straight);
    if (model_.hindrances() > hindrances && !problem_.request().orbit &&
        (proofs_ == Proofs::Wanted || !best)) {
        improve(best, turns, costs, Breadth::FansOut);
    }
    return best;
}

/// Returns the least cost of a route by jumps alone that is not ruled out.
Kilotons LeapOptimiser::exhaust(std::optional<LeapCourse>& best, int turns, MassRange costs) {
    const std::int64_t limit = share(turns <= 2 ? 2 : 4);
    for (; costs.low <= (best ? best->cost - 1_kt : costs.high) && !proof_failed_; costs.low += 1_kt) {
        const Attempt attempt = problem_.attempt(turns, costs.low);
        LeapResult result = exhaust_jumps(model_, bound_, attempt, limit);
        proof_failed_ = !result.finished;
        if (result.strides) {
            best = {std::move(*result.strides), attempt.load, costs.low};
        }
        if (result.strides || proof_failed_) {
            break;
        }
    }
    return costs.low;
}

std::optional<Route> LeapOptimiser::confirmed(const LeapCourse& course) {
    std::optional<Route> route = replayed(model_, course);
    for (const Stride& stride : course.strides) {
        for (std::optional<LeapGuide>* guide : {&guide_, &depot_guide_}) {
            if (!route && *guide && stride.gate != nullptr) {
                (*guide)->shun(stride.gate);
            }
        }
    }
    return route;
}

Judgement LeapOptimiser::on_one_tank(int turns, Kilotons most) {
    Judgement jumps = by_bounds(By::Jumps, turns, most);
    const Judgement gates = by_bounds(By::Gates, turns, most);
    Judgement both{.lower_bound = lower_of(jumps.lower_bound, gates.lower_bound), .unproven = jumps.unproven};
    both.unproven.merge(gates.unproven);
    if (!both.lower_bound || is_overdrawn()) {
        return both;
    }
    // Bounds that may be wrong still show where to look.
    const bool is_covered = both.unproven.phases.empty();
    const std::optional<Kilotons> least =
        is_covered ? both.lower_bound
                   : lower_of(bound_.least(By::Jumps, turns, most), bound_.least(By::Gates, turns, most));
    std::optional<LeapCourse> best = least ? cheapest(turns, {*least, most}) : std::nullopt;
    if (is_covered && jumps.lower_bound && proofs_ == Proofs::Wanted) {
        const Kilotons open = exhaust(best, turns, {*jumps.lower_bound, most});
        both.lower_bound = lower_of(open <= most ? std::optional(open) : std::nullopt, gates.lower_bound);
    }
    both.route = best ? confirmed(*best) : std::nullopt;
    if (best && !both.route && (best = cheapest(turns, {*least, most}))) {
        both.route = confirmed(*best);
    }
    if (both.route && is_covered && both.route->cost < both.lower_bound) {
        both.lower_bound = problem_.costs().low;
        both.unproven.misprediction = true;
    }
    if (both.route && both.route->cost > most) {
        both.route.reset();
    }
    both.unproven.leaps =
        is_covered && both.lower_bound && (!both.route || *both.lower_bound < both.route->cost);
    return both;
}

Kilotons LeapOptimiser::least_with_stops(int turns, Kilotons most) {
    for (const By kind : {By::Flight, By::Jumps, By::Gates}) {
        if (is_too_far(kind, turns)) {
            continue;
        }
        // A tank that overflows makes a ramscoop's gains depend on where the fuel is taken on.
        const bool holds = coverage(turns).uncovered.empty() && !problem_.model().scoops();
        most = std::min(most, holds ? bound_.least_with_stops(kind, turns, most) : problem_.costs().low);
    }
    return most;
}

Judgement LeapOptimiser::with_stops(int turns, Kilotons most) {
    if (is_too_far(By::Jumps, turns) && is_too_far(By::Gates, turns)) {
        return {};
    }
    if (!depot_guide_) {
        depot_guide_.emplace(model_, bound_, true);
    }
    if (turns < 2 || !depot_guide_->has_depots()) {
        return {};
    }
    const Attempt attempt = problem_.attempt(turns, problem_.costs().high);
    Judgement result{.lower_bound = problem_.costs().low, .unproven = {.refuelling = true}};
    for (const Breadth breadth : {Breadth::Straight, Breadth::FansOut}) {
        const std::int64_t hindrances = model_.hindrances();
        const std::optional<LeapCourse> course =
            is_overdrawn() ? std::nullopt : find(*depot_guide_, attempt, breadth, 0_kt, share(4));
        result.route = course && course->cost <= most ? confirmed(*course) : std::nullopt;
        if (course || model_.hindrances() == hindrances) {
            break;
        }
    }
    return result;
}

} // namespace warpline::routing
