#include "routing/leaps/leap_leg.hpp"

#include "routing/budget.hpp"
#include "routing/leaps/leap_checking.hpp"
#include "routing/replay.hpp"

namespace warpline::routing {
namespace {

// The parts of the budget for one number of turns, as tuned on the jumps and chunnels of the benchmarks.
constexpr int part_for_finding = 8;
constexpr int part_for_a_short_proof = 2;
constexpr int part_for_a_long_proof = 4;

/// A leap that has to fan out costs well over the bound, so its search starts this far above.
constexpr Kilotons first_stride_of_a_fan{32};

} // namespace

LeapLeg::LeapLeg(const Problem& flight, const Leaps& leaps)
    : effort_(flight.effort().beside(flight.effort().budget())),
      problem_(flight.model(), flight.origin(), flight.terms(), effort_), model_(problem_, leaps),
      bound_(model_) {}

const Coverage& LeapLeg::coverage(int turns) {
    const auto known = coverage_.find(turns);
    return known != coverage_.end() ? known->second : coverage_[turns] = leap_coverage(model_, turns);
}

/// The limit for work that gets this part of the budget. Even the smallest budget gets a first route.
std::int64_t LeapLeg::share(int parts) const {
    return effort_.spent() + std::max(effort_.budget() / parts, budget::first_route_per_turn);
}

bool LeapLeg::is_overdrawn() {
    constexpr int turns_always_paid_for = 10;
    return effort_.must_stop(
        budget::overdraft * std::max(effort_.budget(), turns_always_paid_for * budget::first_route_per_turn));
}

bool LeapLeg::is_too_far(By kind, int turns) {
    const bool is_possible = kind == By::Jumps ? model_.leaps().jumps : !model_.leaps().gates.empty();
    return !is_possible || (!bound_.fits(kind, turns) && coverage(turns).geometry_holds);
}

Finding LeapLeg::by_bounds(By kind, int turns, Kilotons most) {
    if (most < problem_.costs().low || is_too_far(kind, turns)) {
        return {};
    }
    if (const Coverage& covered = coverage(turns); !covered.uncovered.empty()) {
        return {.lower_bound = problem_.bound_of_first_turn(turns),
                .unproven = {.phases = covered.uncovered}};
    }
    std::optional<Kilotons> least = bound_.least(kind, turns, most);
    return {.lower_bound = least, .unproven = {.leaps = least.has_value()}};
}

Finding LeapLeg::by_bounds(int turns, Kilotons most) {
    Finding both = by_bounds(By::Jumps, turns, most);
    both.merge(by_bounds(By::Gates, turns, most));
    return both;
}

Finding LeapLeg::with_stops_by_bounds(int turns, Kilotons most) {
    Finding both;
    for (const By kind : {By::Jumps, By::Gates}) {
        if (is_too_far(kind, turns)) {
            continue;
        }
        // A tank that overflows makes a ramscoop's gains depend on where the fuel is taken on.
        const bool holds = coverage(turns).uncovered.empty() && !problem_.model().scoops();
        const Kilotons least =
            holds ? bound_.least_with_stops(kind, turns, most + 1_kt) : problem_.bound_of_first_turn(turns);
        if (least <= most) {
            both.merge({.lower_bound = least, .unproven = {.refuelling = true}});
        }
    }
    return both;
}

/// The model plays a gate for the one turn only. A gate that fails when all turns are played is not tried
/// again.
bool LeapLeg::is_borne_out(const Schedule& schedule) {
    const bool is_a_whole_route = problem_.origin().turn == 0;
    if (!is_a_whole_route || std::ranges::none_of(schedule.strides, &Stride::gate) ||
        replayed(problem_, schedule, {.assessed_turns = 0})) {
        return true;
    }
    for (const Stride& stride : schedule.strides) {
        if (stride.gate != nullptr) {
            guide_->shun(stride.gate);
        }
    }
    return false;
}

CostBracket::Probe LeapLeg::guided(CostBracket& bracket, int turns, Breadth breadth) {
    if (!guide_) {
        guide_.emplace(model_, bound_);
    }
    return [this, &bracket, turns, breadth, limit = share(part_for_finding)](Kilotons cost) {
        const Attempt attempt = problem_.attempt(turns, cost);
        LeapResult result = find_leaps(model_, bound_, *guide_, attempt, breadth, limit);
        std::optional<Schedule> found;
        if (result.strides) {
            found = priced(model_, std::move(*result.strides), attempt.load, bracket.open().low);
        }
        if (found && found->cost <= cost && is_borne_out(*found)) {
            bracket.consider(found);
            return CostBracket::Result::Found;
        }
        return result.finished ? CostBracket::Result::NoneUpToThisCost : CostBracket::Result::Unknown;
    };
}

/// This search dumps no fuel, so each load has to be ruled out by itself.
CostBracket::Probe LeapLeg::exhaustive(CostBracket& bracket, int turns) {
    const std::int64_t limit = share(turns <= 2 ? part_for_a_short_proof : part_for_a_long_proof);
    return [this, &bracket, turns, limit](Kilotons cost) {
        const Attempt attempt = problem_.attempt(turns, cost);
        LeapResult result = exhaust_jumps(model_, bound_, attempt, limit);
        if (result.strides) {
            bracket.consider(Schedule{std::move(*result.strides), attempt.load, cost});
            return CostBracket::Result::Found;
        }
        proof_failed_ = !result.finished;
        return result.finished ? CostBracket::Result::NoneAtThisCost : CostBracket::Result::Unknown;
    };
}

Finding LeapLeg::solve(int turns, Kilotons most, Care care) {
    Finding jumps = by_bounds(By::Jumps, turns, most);
    const Finding gates = by_bounds(By::Gates, turns, most);
    const bool is_covered = jumps.unproven.phases.empty() && gates.unproven.phases.empty();
    // Bounds that may be wrong still show where to look.
    Finding where_to_look;
    for (const auto& [kind, finding] : {std::pair(By::Jumps, jumps), std::pair(By::Gates, gates)}) {
        if (finding.lower_bound && !is_overdrawn()) {
            where_to_look.merge(
                {.lower_bound = is_covered ? finding.lower_bound : bound_.least(kind, turns, most)});
        }
    }
    Finding all;
    if (where_to_look.lower_bound) {
        CostBracket bracket({*where_to_look.lower_bound, most}, problem_.terms().fastest_only);
        const std::int64_t hindrances = model_.hindrances();
        bracket.search_from_below(guided(bracket, turns, Breadth::Straight), {.is_steep = true});
        if (model_.hindrances() > hindrances && !problem_.terms().orbit &&
            (care != Care::Quick || !bracket.best())) {
            bracket.search_from_below(guided(bracket, turns, Breadth::FansOut),
                                      {first_stride_of_a_fan, true});
            // A way round may cost far more than the bound, and the gallop can end before it gets there.
            if (!bracket.best() && !has_found_) {
                bracket.search_from_above(guided(bracket, turns, Breadth::FansOut));
            }
        }
        all.best = bracket.best();
        has_found_ = has_found_ || all.best;
    }
    if (is_covered && jumps.lower_bound && care == Care::Thorough && !proof_failed_ && !is_overdrawn()) {
        CostBracket bracket({*jumps.lower_bound, all.to_beat(most)}, false);
        bracket.prove_from_below(exhaustive(bracket, turns));
        all.best = bracket.best() ? bracket.best() : all.best;
        jumps.lower_bound = bracket.is_settled() ? std::nullopt : std::optional(bracket.open().low);
    }
    if (all.best) {
        aim_plainly(model_, *all.best);
        all.lower_bound = all.best->cost;
    }
    all.merge(jumps);
    all.merge(gates);
    return all;
}

} // namespace warpline::routing
