// In the open the exhaustive search comes first: its corridor is so narrow that it finds as fast as it
// proves. Where something is in the way, or a proof has failed before, the guided search finds a flight
// first, and the exhaustive one gets what is left. Last, every schedule of warps aimed at the destination is
// tried. With leaps there is no corridor, so there the guided search always comes first.

#include "routing/leg_search.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/leaps/leap_guide.hpp"
#include "routing/mine_bound.hpp"
#include "routing/replay.hpp"
#include "routing/safe_ways.hpp"

namespace warpline::routing {
namespace {

// What part of its nodes a number of turns gives to each strategy, as tuned on the seeded requests of the
// benchmarks. The strategy that comes first gets all.
constexpr int part_for_finding_first = 2;
constexpr int part_for_proving_second = 3;
constexpr int part_for_finding_second = 4;

// The same for leaps, as parts of the whole budget.
constexpr int part_for_finding_leaps = 8;
constexpr int part_for_proving_two_turns = 2;
constexpr int part_for_proving_more_turns = 4;

} // namespace

/// The model plays a gate for its one turn only. A gate that fails when all turns are played is not tried
/// again.
bool LegSearch::is_borne_out(const Schedule& schedule) {
    const bool is_a_whole_route = problem_.origin().turn == 0;
    if (by_ != By::Gates || !is_a_whole_route || replayed(problem_, schedule, {.assessed_turns = 0})) {
        return true;
    }
    for (const Stride& stride : schedule.strides) {
        if (stride.gate != nullptr) {
            problem_.leap_guide(by_).shun(stride.gate);
        }
    }
    return false;
}

bool LegSearch::is_found_within(const SearchResult& result, Kilotons cost) {
    was_hindered_ = was_hindered_ || result.was_hindered;
    if (const std::optional<Schedule> found =
            result.strides ? cheapest_with(problem_, *result.strides, bracket_.open()) : std::nullopt;
        found && is_borne_out(*found)) {
        bracket_.consider(found);
    }
    return bracket_.open().high < cost;
}

/// A search that may dump fuel is the quicker, and what it rules out stays ruled out. Only if its find does
/// not work as it stands is the exact one needed.
CostBracket::Probe LegSearch::probe_by(Strategy strategy) {
    return [this, strategy = std::move(strategy)](Kilotons cost) {
        using enum CostBracket::Result;
        const Attempt attempt = problem_.attempt(turns_, cost, by_);
        const SearchResult relaxed = strategy(attempt, Dumping::Allowed);
        if (is_found_within(relaxed, cost)) {
            return Found;
        }
        if (!relaxed.strides) {
            return relaxed.finished ? NoneUpToThisCost : Unknown;
        }
        const SearchResult exact = strategy(attempt, Dumping::Barred);
        if (is_found_within(exact, cost)) {
            return Found;
        }
        if (exact.strides || !exact.finished) {
            return Unknown;
        }
        const bool is_its_own_fuel = problem_.terms().fixed_fuel && attempt.load == problem_.loads().low;
        return is_its_own_fuel ? NoneUpToThisCost : NoneAtThisCost;
    };
}

CostBracket::Probe LegSearch::guided(const Itinerary& itinerary, double grain, std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    return probe_by([this, &itinerary, grain, limit](const Attempt& attempt, Dumping dumping) {
        return search_guided(problem_, attempt, dumping, limit, itinerary, grain);
    });
}

/// Even the smallest budget gets a first route.
std::int64_t LegSearch::share_for_leaps(int part) const {
    return std::max(problem_.effort().budget() / part, budget::first_route_per_turn);
}

CostBracket::Probe LegSearch::leaping(Breadth breadth, double grain) {
    const std::int64_t limit = problem_.effort().spent() + share_for_leaps(part_for_finding_leaps);
    return probe_by([this, breadth, grain, limit](const Attempt& attempt, Dumping dumping) {
        return search_leaping(problem_, attempt, dumping, limit, breadth, grain);
    });
}

CostBracket::Probe LegSearch::aimed(std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    return probe_by([this, limit](const Attempt& attempt, Dumping dumping) {
        return search_aimed(problem_, attempt, dumping, limit, {&problem_.terms().destination, 1});
    });
}

double LegSearch::coarsest_grain() const {
    constexpr double grains_in_a_hop = 5;
    constexpr double turns_at_that_grain = 25;
    return std::max(1.0, problem_.moves().longest() / grains_in_a_hop) *
           std::max(1.0, turns_ / turns_at_that_grain);
}

void LegSearch::follow_coarsely(std::int64_t nodes) {
    for (const Itinerary& itinerary : itineraries_) {
        bracket_.search_from_below(guided(itinerary, coarsest_grain(), nodes), {});
    }
}

void LegSearch::follow(std::int64_t nodes) {
    const std::int64_t limit = problem_.effort().spent() + nodes;
    follow_coarsely(std::max(nodes, budget::first_route_per_turn * turns_));
    for (const double finer : {4, 16}) {
        for (const Itinerary& itinerary : itineraries_) {
            bracket_.search_from_above(
                guided(itinerary, coarsest_grain() / finer, limit - problem_.effort().spent()));
        }
    }
}

void LegSearch::exhaust(std::int64_t nodes, Kilotons first_stride) {
    ExhaustiveSearch exhaustive(problem_, problem_.effort().spent() + nodes);
    bracket_.prove_from_below(
        probe_by([&](const Attempt& attempt, Dumping dumping) { return exhaustive.run(attempt, dumping); }),
        first_stride);
}

/// Whether this is one of the cases that the manual promises a proof for, whatever the budget.
bool LegSearch::must_be_proven() {
    const Terms& terms = problem_.terms();
    const bool has_to_outburn_its_scoop = terms.arrive_empty && problem_.model().scoops();
    const bool is_short = turns_ == 1 || (turns_ == 2 && !straight_meets_an_obstacle(problem_));
    return problem_.coverage(turns_).uncovered.empty() && !has_to_outburn_its_scoop &&
           (is_short || problem_.is_a_plain_orbit(turns_));
}

void LegSearch::search_flights(Care care, std::int64_t nodes, const Experience& experience) {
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

void LegSearch::search_leaps(Care care, const Experience& experience) {
    bracket_.search_from_below(leaping(Breadth::Straight, coarsest_grain()), {.is_steep = true});
    if (was_hindered_ && !problem_.terms().orbit && (care != Care::Quick || !bracket_.best())) {
        // A way round costs well over the bound, and often more than the gallop gets to.
        constexpr Kilotons first_stride{32};
        bracket_.search_from_below(leaping(Breadth::FansOut, coarsest_grain()), {first_stride, true});
        if (!bracket_.best() && !experience.has_found) {
            bracket_.search_from_above(leaping(Breadth::FansOut, coarsest_grain()));
        }
    }
    if (care != Care::Quick) {
        constexpr double finer = 4;
        bracket_.search_from_above(leaping(Breadth::Straight, coarsest_grain() / finer));
    }
    if (care == Care::Thorough && !experience.proof_failed &&
        problem_.coverage(turns_, by_).uncovered.empty()) {
        exhaust(share_for_leaps(turns_ <= 2 ? part_for_proving_two_turns : part_for_proving_more_turns));
    }
}

void LegSearch::find_any(std::int64_t nodes) {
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

void LegSearch::run(Care care, std::int64_t nodes, Experience& experience) {
    const Kilotons bound = bracket_.open().low;
    if (by_ == By::Flight) {
        search_flights(care, nodes, experience);
    } else {
        search_leaps(care, experience);
    }
    experience.proof_failed = !bracket_.is_settled();
    if (bracket_.best()) {
        experience.has_found = true;
        experience.above_bound = std::max(0_kt, bracket_.best()->cost - bound);
    }
}

} // namespace warpline::routing
