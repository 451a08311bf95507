// In the open the exhaustive search comes first: its corridor is so narrow that it finds as fast as it
// proves. Where something is in the way, or a proof has failed before, the guided search finds a flight
// first, and the exhaustive one gets what is left. Last, every schedule of warps aimed at the destination is
// tried.

#include "routing/flight_search.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/mine_bound.hpp"
#include "routing/safe_ways.hpp"

namespace warpline::routing {
namespace {

// What part of its nodes a number of turns gives to each strategy, as tuned on the seeded requests of the
// benchmarks. The strategy that comes first gets all.
constexpr int part_for_finding_first = 2;
constexpr int part_for_proving_second = 3;
constexpr int part_for_finding_second = 4;

} // namespace

bool FlightSearch::is_found_within(const SearchResult& result, Kilotons cost) {
    if (result.orders) {
        bracket_.consider(cheapest_with(problem_, *result.orders, bracket_.open()));
    }
    return bracket_.open().high < cost;
}

/// A search that may dump fuel is the quicker, and what it rules out stays ruled out. Only if its find does
/// not work as it stands is the exact one needed.
CostBracket::Probe FlightSearch::probe_by(Strategy strategy) {
    return [this, strategy = std::move(strategy)](Kilotons cost) {
        using enum CostBracket::Result;
        const Attempt attempt = problem_.attempt(turns_, cost);
        const SearchResult relaxed = strategy(attempt, Dumping::Allowed);
        if (!relaxed.orders) {
            return relaxed.finished ? NoneUpToThisCost : Unknown;
        }
        if (is_found_within(relaxed, cost)) {
            return Found;
        }
        const SearchResult exact = strategy(attempt, Dumping::Barred);
        if (is_found_within(exact, cost)) {
            return Found;
        }
        if (exact.orders || !exact.finished) {
            return Unknown;
        }
        return problem_.terms().fixed_fuel ? NoneUpToThisCost : NoneAtThisCost;
    };
}

CostBracket::Probe FlightSearch::guided(const Itinerary& itinerary, double grain, std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    return probe_by([this, &itinerary, grain, limit](const Attempt& attempt, Dumping dumping) {
        return search_guided(problem_, attempt, dumping, limit, itinerary, grain);
    });
}

CostBracket::Probe FlightSearch::aimed(std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    return probe_by([this, limit](const Attempt& attempt, Dumping dumping) {
        return search_aimed(problem_, attempt, dumping, limit, {&problem_.terms().destination, 1});
    });
}

double FlightSearch::coarsest_grain() const {
    constexpr double grains_in_a_hop = 5;
    constexpr double turns_at_that_grain = 25;
    return std::max(1.0, problem_.moves().longest() / grains_in_a_hop) *
           std::max(1.0, turns_ / turns_at_that_grain);
}

void FlightSearch::follow_coarsely(std::int64_t nodes) {
    for (const Itinerary& itinerary : itineraries_) {
        bracket_.search_from_below(guided(itinerary, coarsest_grain(), nodes), {});
    }
}

void FlightSearch::follow(std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    follow_coarsely(std::max(nodes, budget::first_route_per_turn * turns_));
    for (const double finer : {4, 16}) {
        for (const Itinerary& itinerary : itineraries_) {
            bracket_.search_from_above(
                guided(itinerary, coarsest_grain() / finer, limit - problem_.effort().spent()));
        }
    }
}

void FlightSearch::exhaust(std::int64_t nodes, Kilotons first_stride) {
    ExhaustiveSearch exhaustive(problem_, problem_.effort().spent() + nodes);
    bracket_.prove_from_below(
        probe_by([&](const Attempt& attempt, Dumping dumping) { return exhaustive.run(attempt, dumping); }),
        first_stride);
}

/// Whether this is one of the cases that the manual promises a proof for, whatever the budget.
bool FlightSearch::must_be_proven() {
    const Terms& terms = problem_.terms();
    const bool has_to_outburn_its_scoop = terms.arrive_empty && problem_.model().scoops();
    const bool is_short = turns_ == 1 || (turns_ == 2 && !straight_meets_an_obstacle(problem_));
    const bool is_plain_orbit = terms.orbit && !terms.max_risk && !terms.arrive_empty;
    return problem_.coverage(turns_).uncovered.empty() && !has_to_outburn_its_scoop &&
           (is_short || is_plain_orbit);
}

void FlightSearch::search(Care care, std::int64_t nodes, const Experience& experience) {
    const Terms& terms = problem_.terms();
    const bool is_unlimited = care == Care::Thorough && must_be_proven();
    if (turns_ == 1 || terms.orbit) {
        exhaust(is_unlimited ? budget::ceiling : nodes);
        return;
    }
    if (care == Care::Quick) {
        follow_coarsely(nodes);
        return;
    }
    // The corridor knows nothing of mines, obstacles, enemies or wasting fuel. And proofs only get harder
    // with each turn.
    const bool finds_first = straight_is_barred(problem_) || straight_meets_an_obstacle(problem_) ||
                             problem_.safe_ways().is_straight_way_threatened(turns_) ||
                             problem_.wastes_fuel() || experience.proof_failed;
    if (finds_first) {
        follow(nodes / part_for_finding_first);
    } else if (experience.above_bound == 0_kt && !bracket_.is_done()) {
        guided(itineraries_.front(), coarsest_grain(),
               budget::first_look_per_turn * turns_)(bracket_.open().low);
    }
    const bool is_hopeless =
        experience.proof_failed && bracket_.best() &&
        (bracket_.best()->cost - bracket_.open().low).value > budget::widest_gap_to_prove;
    if (is_unlimited) {
        exhaust(budget::ceiling, experience.above_bound);
    } else if (!is_hopeless) {
        exhaust(finds_first ? nodes / part_for_proving_second : nodes, experience.above_bound);
    }
    if (!finds_first) {
        follow(nodes / part_for_finding_second);
    }
    if (!straight_is_barred(problem_)) {
        // Where the ship's state depends on its way, no two schedules meet, and there are far too many.
        const Coverage& coverage = problem_.coverage(turns_);
        const bool has_few_states = !terms.arrive_empty && coverage.uncovered.empty() &&
                                    coverage.adds_mass.empty() && !straight_meets_an_obstacle(problem_);
        bracket_.search_from_above(aimed(
            care == Care::Thorough && has_few_states ? budget::ceiling : nodes / part_for_finding_second));
    }
}

void FlightSearch::find_any(std::int64_t nodes) {
    const MassRange costs = bracket_.open();
    if (bracket_.is_settled()) {
        return;
    }
    guided(itineraries_.front(), coarsest_grain(), budget::first_route_per_turn * turns_)(costs.high);
    if (!bracket_.best()) {
        aimed(nodes)(costs.high);
    }
    if (!bracket_.best() && !straight_is_barred(problem_)) {
        exhaust(nodes, costs.high - costs.low);
    }
}

void FlightSearch::run(Care care, std::int64_t nodes, Experience& experience) {
    const Kilotons bound = bracket_.open().low;
    search(care, nodes, experience);
    experience.proof_failed = !bracket_.is_settled();
    if (bracket_.best()) {
        experience.above_bound = std::max(0_kt, bracket_.best()->cost - bound);
    }
}

} // namespace warpline::routing
