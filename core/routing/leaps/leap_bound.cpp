#include "routing/leaps/leap_bound.hpp"

#include "base/bisection.hpp"
#include "routing/budget.hpp"
#include "routing/leaps/leap_orbits.hpp"
#include "routing/mine_bound.hpp"
#include "turn/chunnel.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

/// The tables grow with the costs that are tried, so the low ones come first.
constexpr Kilotons first_stride_of_costs{64};

/// Of the budget. Past that a bound does without asking where the turns are split by a gate.
constexpr int part_for_splits = 4;

/// A ship that does not jump has to fly to its first gate, and from its last.
bool mines_bar_every_gate(const Problem& problem) {
    Terms terms = problem.terms();
    std::map<std::pair<Position, Position>, bool> known;
    const auto is_barred = [&](Position from, Position to) {
        const auto [leg, is_new] = known.try_emplace({from, to});
        if (is_new) {
            terms.destination = to;
            leg->second = every_way_is_too_risky(Problem(problem.model(), {from}, terms, problem.effort()));
        }
        return leg->second;
    };
    const auto is_barred_before = [&](const Gate& gate) {
        return gate.kind == Gate::Kind::Rides && is_barred(problem.start(), gate.entrance);
    };
    const auto is_barred_after = [&](const Gate& gate) {
        return is_barred(gate.exit, problem.destination());
    };
    return terms.max_risk && !problem.leaps().jumps() &&
           (std::ranges::all_of(problem.leaps().gates, is_barred_before) ||
            std::ranges::all_of(problem.leaps().gates, is_barred_after));
}

/// What the request's conditions leave, whatever the fuel and the distance.
int fewest_turns_allowed(const Problem& problem, By kind) {
    if (kind == By::Gates && mines_bar_every_gate(problem)) {
        return limits::route_turns + 1;
    }
    return problem.terms().orbit ? fewest_turns_in_orbit(problem, kind == By::Gates) : 1;
}

} // namespace

LeapBound::LeapBound(Problem& problem)
    : problem_(problem), range_(problem), from_start_(problem, LeapWays::Anchor::Start),
      to_destination_(problem, LeapWays::Anchor::Destination) {}

double LeapBound::pulls(int turns) const {
    const bool ends_at_a_planet = problem_.space().planet_at(problem_.destination()) != nullptr;
    return std::max(0, ends_at_a_planet ? turns : turns - 1) * problem_.world().longest_pull();
}

Bands LeapBound::bands(const Attempt& attempt, int turn, Kilotons fuel, bool has_jumped, double margin) {
    const JumpRing& ring = problem_.leaps().ring;
    const int turns_left = attempt.turns - turn;
    Bands bands;
    for (int jumps = has_jumped ? 0 : 1; jumps <= turns_left; ++jumps) {
        if (const double flyable = range_.farthest(turn, turns_left, jumps, fuel); flyable >= 0) {
            const double leeway = flyable + pulls(turns_left) + margin + 1e-6;
            const double outer = jumps * ring.outer + leeway;
            bands.by_jumps.emplace_back(jumps == 1 ? ring.inner - leeway : -outer, outer);
            bands.outer = std::max(bands.outer, outer);
        }
    }
    return bands;
}

const std::vector<LeapBound::Way>& LeapBound::ways(int jumps_before, int jumps_after) {
    const auto [known, is_new] = ways_.try_emplace({jumps_before, jumps_after});
    std::vector<Way>& best = known->second;
    if (!is_new) {
        return best;
    }
    const auto add = [&](const Gate& first, const Gate& last) {
        const bool opens = first.kind == Gate::Kind::Opens;
        const Way way{opens ? 0
                            : std::max(0.0, from_start_.flown(first.entrance, jumps_before) - first.radius),
                      to_destination_.flown(last.exit, jumps_after), opens, &first != &last};
        const auto beats = [](const Way& a, const Way& b) {
            return a.before <= b.before && a.after <= b.after && a.opens == b.opens &&
                   a.has_several_gates == b.has_several_gates;
        };
        if (std::none_of(best.begin(), best.end(), [&](const Way& other) { return beats(other, way); })) {
            std::erase_if(best, [&](const Way& other) { return beats(way, other); });
            best.push_back(way);
        }
    };
    for (const Gate& gate : problem_.leaps().gates) {
        add(gate, gate);
        // There is one chunnel at most, so of several gates the first or the last is a wormhole.
        for (auto other = problem_.leaps().gates.begin();
             !gate.is_chunnel() && other != problem_.leaps().gates.end(); ++other) {
            add(gate, *other);
            add(*other, gate);
        }
    }
    return best;
}

bool LeapBound::has_way_by_gates(int turns, int before, int after, const Range& range, const Split& split) {
    return std::ranges::any_of(ways(before, after), [&](const Way& way) {
        const int to_gate = way.opens ? before + 1 : std::max(1, before + problem_.turns_to_fly(way.before));
        const int fewest =
            to_gate + (way.has_several_gates ? 1 : 0) + after + problem_.turns_to_fly(way.after);
        const int leaps = before + after + (way.opens ? 1 : 0);
        return fewest <= turns && range(leaps) >= way.before + way.after &&
               (leaps > 0 || !split || split(way));
    });
}

bool LeapBound::has_way(By kind, int turns, const Range& range, const Split& split) {
    const double distance = length(problem_.way());
    const int most_jumps = problem_.leaps().jumps() ? turns : 0;
    for (int jumps = kind == By::Jumps ? 1 : 0; jumps <= most_jumps; ++jumps) {
        // A ship that cannot pay for these jumps could not pay for more.
        const double flyable = range(jumps);
        if (flyable < 0) {
            return false;
        }
        if (kind == By::Jumps && flyable >= problem_.leaps().ring.gap(distance, jumps) - pulls(turns) &&
            flyable >= to_destination_.flown(problem_.start(), jumps)) {
            return true;
        }
        for (int before = 0; kind == By::Gates && before <= jumps; ++before) {
            if (has_way_by_gates(turns, before, jumps - before, range, split)) {
                return true;
            }
        }
    }
    return false;
}

bool LeapBound::fits(By kind, int turns) {
    if (!fewest_allowed_.contains(kind)) {
        fewest_allowed_[kind] = fewest_turns_allowed(problem_, kind);
    }
    if (turns < fewest_allowed_[kind]) {
        return false;
    }
    return has_way(kind, turns, [&](int leaps) {
        return leaps > turns ? DistanceBound::nowhere : (turns - leaps) * (problem_.moves().longest() + 1e-6);
    });
}

/// What is left of the turn that ends at the gate is lost.
bool LeapBound::can_split(const Way& way, const Attempt& attempt) {
    // The last move may be made short of fuel, which `most_left` does not allow for.
    if (attempt.finish.empty && way.after == 0) {
        return true;
    }
    const int latest = attempt.turns - problem_.turns_to_fly(way.after);
    for (int turns = std::max(1, problem_.turns_to_fly(way.before)); turns <= latest; ++turns) {
        const auto left =
            range_.without_leaps().most_left(problem_.origin().turn, attempt.load, turns, way.before);
        const std::int64_t nodes = range_.without_leaps().take_work();
        spent_on_splits_ += nodes;
        problem_.effort().spend(nodes);
        if (left &&
            (turns == attempt.turns ? *left >= attempt.finish.reserve
                                    : range_.farthest(turns, attempt.turns - turns, 0, *left) >= way.after)) {
            return true;
        }
    }
    return false;
}

std::optional<Kilotons> LeapBound::least(By kind, int turns, Kilotons most) {
    if (most < problem_.costs().low || !fits(kind, turns)) {
        return std::nullopt;
    }
    const auto passes = [&](Kilotons cost) {
        const Attempt attempt = problem_.attempt(turns, cost);
        if (range_.finish_with(attempt.finish)) {
            problem_.effort().spend(budget::step * turns * attempt.load.value);
        }
        return has_way(
            kind, turns, [&](int leaps) { return range_.farthest(0, turns, leaps, attempt.load); },
            [&](const Way& way) {
                return spent_on_splits_ > problem_.effort().budget() / part_for_splits ||
                       can_split(way, attempt);
            });
    };
    // With fixed fuel each cost has tables of its own, and those for the highest serve every number of turns.
    return problem_.terms().fixed_fuel && !passes(most)
               ? std::nullopt
               : gallop_to_least(problem_.costs().low, most, first_stride_of_costs, passes);
}

std::optional<Kilotons> LeapBound::least_with_stops(By kind, int turns, Kilotons most, BurnBound& burns) {
    const Kilotons leap_cost = problem_.world().rules().leap_cost;
    const auto suffices = [&](Kilotons burn) {
        return has_way(kind, turns, [&](int leaps) {
            const bool can_leap = leaps <= turns && (leaps == 0 || leap_cost <= problem_.model().most_fuel());
            return can_leap ? burns.farthest(turns, turns - leaps, burn - leaps * leap_cost)
                            : DistanceBound::nowhere;
        });
    };
    return fits(kind, turns) ? burns.least_cost(turns, most, suffices) : std::nullopt;
}

} // namespace warpline::routing
