// The guide's table names the most promising chain of stops, and its legs are solved from the last to the
// first, since each has to bring what the next stop lacks. What they really need goes back into the table,
// which may then name another chain. What they prove goes into a second table, whose best chain is the lower
// bound.

#include "routing/stop_search.hpp"

#include "routing/budget.hpp"
#include "routing/leaps/leap_bound.hpp"
#include "routing/mine_bound.hpp"
#include "routing/tidying.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

/// The table's work grows with the square of the stops.
constexpr int most_stops = 40;
constexpr int most_stops_if_quick = 12;

/// For one number of turns. A later chain is seldom more than a kiloton better.
constexpr int most_chains = 8;
constexpr int most_chains_after_a_find = 2;

} // namespace

StopSearch::StopSearch(const Problem& whole, const FuelAccount& account, Care care, std::int64_t budget)
    : account_(account), care_(care), effort_(whole.effort().beside(budget)),
      problem_(whole.model(), whole.origin(), whole.terms(), effort_, whole.leaps()),
      map_(problem_, care == Care::Quick ? most_stops_if_quick : most_stops),
      guide_(problem_, map_, account, StopTable::Use::Guide), burns_(problem_) {
    if (care != Care::Quick) {
        proof_.emplace(problem_, map_, account, StopTable::Use::Proof);
    }
}

bool StopSearch::is_overdrawn() {
    return effort_.must_stop(effort_.budget());
}

/// A leg's proof does not hold for another turn where perils move, and says little where it may leap.
bool StopSearch::can_prove_legs() const {
    return !problem_.terms().safe && !problem_.model().perils().has_storms() && problem_.leaps().empty();
}

/// The part of a chain's fuel that is no cost.
Kilotons StopSearch::kept_at_the_end() const {
    const Terms& terms = problem_.terms();
    return terms.fixed_fuel && !terms.arrive_empty ? terms.reserve : 0_kt;
}

/// What any route with a stop costs, wherever it leads.
Kilotons StopSearch::floor_for_any_way() {
    const Ship& ship = problem_.model().ship();
    Kilotons floor = problem_.costs().low;
    if (problem_.terms().fixed_fuel) {
        // Moves that burn less than is aboard would work without the stop, and no heavier. Only a base cannot
        // be passed by.
        return map_.way_by_a_base() ? floor : ship.fuel - kept_at_the_end() + 1_kt;
    }
    if (!problem_.terms().refuel && !map_.way_by_others() &&
        !problem_.model().may_undergo({Effect::GainsFuel})) {
        floor = ship.design.tank;
        for (int stop = StopMap::destination + 1; stop < map_.size(); ++stop) {
            floor = std::min(floor, account_.always_on_planet(map_.places()[stop].at) + 1_kt);
        }
    }
    return floor;
}

Finding StopSearch::flights_by_bounds(int turns, Kilotons most, Kilotons most_load) {
    const Coverage& coverage = problem_.coverage(turns);
    if (coverage.geometry_holds && (turns < problem_.fewest_turns() || every_way_is_too_risky(problem_))) {
        return {};
    }
    if (!coverage.uncovered.empty()) {
        return {.lower_bound = problem_.bound_of_first_turn(turns),
                .unproven = {.phases = coverage.uncovered}};
    }
    if (!map_.can_reach_a_stop(turns - 1, most_load)) {
        return {};
    }
    Finding finding;
    const auto allow_for = [&](std::optional<Kilotons> least) {
        finding.merge({.lower_bound = least, .unproven = {.refuelling = true}});
    };
    // The bounds have a budget of their own, so that a search that finds much still proves something.
    const std::int64_t limit = effort_.spent() + effort_.budget() / budget::least_share;
    const std::optional<Chain> chain = proof_.value().best(turns, most_load, limit);
    const bool has_gains = problem_.model().may_undergo({Effect::GainsFuel});
    if (effort_.must_stop(limit)) {
        allow_for(burns_.least_cost(turns, most, problem_.wells().shortest()));
    } else if (chain) {
        allow_for(has_gains && problem_.terms().fixed_fuel ? problem_.costs().low
                                                           : chain->fuel - kept_at_the_end());
    }
    if (const std::optional<double> way = map_.way_by_others()) {
        allow_for(burns_.least_cost(turns, most, *way));
    }
    if (const std::optional<double> way = map_.way_by_a_base();
        finding.lower_bound && way && problem_.terms().fixed_fuel && !problem_.terms().arrive_empty) {
        // What the base gives only makes the ship heavier, as long as the fuel aboard would have done.
        const Kilotons aboard = problem_.costs().high;
        finding.lower_bound =
            std::max(*finding.lower_bound, problem_.least_burn(turns, *way, aboard).value_or(aboard + 1_kt));
    }
    return finding;
}

Finding StopSearch::leaps_by_bounds(By by, int turns, Kilotons most) {
    const Coverage& coverage = problem_.coverage(turns, by);
    if (coverage.geometry_holds && !problem_.leap_bound().fits(by, turns)) {
        return {};
    }
    // The bound knows of no fuel that is gained in a turn with a leap.
    const bool holds = coverage.uncovered.empty() && !problem_.model().may_undergo({Effect::GainsFuel});
    const std::optional<Kilotons> least =
        holds ? problem_.leap_bound().least_with_stops(by, turns, most, burns_)
              : problem_.bound_of_first_turn(turns);
    return {.lower_bound = least, .unproven = {.refuelling = least.has_value()}};
}

Finding StopSearch::by_bounds(int turns, Kilotons most, Kilotons most_load) {
    const Kilotons floor = floor_for_any_way();
    if (!has_stops() || turns < 2 || floor > most) {
        return {};
    }
    Finding finding = flights_by_bounds(turns, most, most_load);
    for (const By by : problem_.kinds_of_leap()) {
        finding.merge(leaps_by_bounds(by, turns, most));
    }
    if (!finding.lower_bound || *finding.lower_bound > most) {
        return {};
    }
    finding.lower_bound = std::max(*finding.lower_bound, floor);
    return finding;
}

/// Each leg gets a share of the mine risk by what its straight way has.
std::vector<std::optional<double>> StopSearch::risks_for(const Chain& chain) const {
    const std::optional<double> allowed = problem_.terms().max_risk;
    std::vector<std::optional<double>> risks(chain.links.size());
    if (!allowed) {
        return risks;
    }
    double sum = 0;
    for (std::size_t i = 0; i < risks.size(); ++i) {
        const Position from = map_.places()[chain.links[i].from].at;
        const Path straight{from, problem_.space().way(from, map_.places()[chain.links[i].to].at)};
        risks[i] = mine_risk(problem_.world(), problem_.model().fields(), straight, {limits::warp},
                             problem_.model().may_cloak());
        sum += *risks[i];
    }
    for (std::optional<double>& risk : risks) {
        risk = sum > 0 ? *allowed * *risk / sum : 0;
    }
    return risks;
}

std::optional<Schedule> StopSearch::solve_link(const Link& link, const Terms& terms) {
    const auto [known, is_new] = solved_.try_emplace({link, terms.reserve, terms.max_risk});
    if (!is_new) {
        return known->second;
    }
    const std::int64_t nodes = SearchControl{}.node_budget / budget::legs_sharing;
    Effort effort = effort_.beside(nodes);
    const Origin origin{map_.places()[link.from].at, problem_.origin().turn + link.turn,
                        problem_.leaps().empty() ? std::optional(link.turns) : std::nullopt};
    Leg leg(problem_.model(), origin, terms, effort, problem_.leaps());
    const Finding finding = leg.solve(link.turns, leg.problem().costs().high, care_, [&] { return nodes; });
    known->second = finding.best;
    if (finding.best && care_ != Care::Quick) {
        known->second = tidied(leg.problem(), *finding.best);
    }
    effort_.spend(budget::new_leg + effort.spent());

    if (every_way_is_too_risky(leg.problem())) {
        guide_.learn_way(link.from, link.to, std::numeric_limits<double>::infinity());
    } else if (const std::optional<double> way = finding.best ? std::nullopt : leg.way_round()) {
        guide_.learn_way(link.from, link.to, *way);
    }
    const Kilotons left = link.to == StopMap::destination ? 1_kt : terms.reserve;
    const bool is_least_load = !terms.fixed_fuel;
    if (is_least_load || !finding.best) {
        guide_.learn(link, left, finding.best ? std::optional(finding.best->load) : std::nullopt);
    }
    // A proof holds for other chains only if this one has asked nothing more of the leg than any would.
    const bool is_general =
        is_least_load && left == 1_kt && terms.max_risk == problem_.terms().max_risk && can_prove_legs();
    if (proof_ && is_general && finding.unproven.phases.empty()) {
        proof_->learn(link, left, finding.lower_bound);
    }
    return known->second;
}

std::optional<Schedule> StopSearch::fly(const Chain& chain, Kilotons most_load) {
    const std::vector<std::optional<double>> risks = risks_for(chain);
    Terms terms = problem_.terms();
    terms.most_load.reset();
    terms.fastest_only = false;
    Schedule whole;
    for (std::size_t i = chain.links.size(); i-- > 0;) {
        const Link& link = chain.links[i];
        const Position from = map_.places()[link.from].at;
        terms.max_turns = link.turns;
        terms.max_risk = risks[i];
        terms.fixed_fuel = problem_.terms().fixed_fuel && i == 0;
        std::optional<Schedule> leg = solve_link(link, terms);
        if (!leg) {
            return std::nullopt;
        }
        if (i > 0) {
            whole.stops[link.turn] = {from, leg->load};
            terms.destination = from;
            terms.reserve = std::max(1_kt, leg->load - guide_.stock(link.from, link.turn));
            terms.arrive_empty = false;
        }
        whole.load = leg->load;
        whole.strides.insert(whole.strides.begin(), leg->strides.begin(), leg->strides.end());
    }
    const auto is_a_chunnel = [](const Stride& stride) {
        return stride.gate != nullptr && stride.gate->is_chunnel();
    };
    const bool will_do = whole.load <= most_load && std::ranges::count_if(whole.strides, is_a_chunnel) <= 1;
    return will_do ? std::optional(std::move(whole)) : std::nullopt;
}

void StopSearch::tighten_bound(int turns, Kilotons most, Kilotons most_load) {
    if (!proof_ || !can_prove_legs() || !problem_.coverage(turns).uncovered.empty()) {
        return;
    }
    const std::int64_t limit =
        std::min(effort_.spent() + effort_.budget() / budget::turns_sharing, effort_.budget());
    for (bool has_learnt = true; has_learnt;) {
        const std::optional<Chain> chain = proof_->best(turns, most_load, limit);
        const Kilotons bound = chain ? chain->fuel - kept_at_the_end() : most + 1_kt;
        if (bound > most || (most - bound).value > budget::widest_gap_to_prove) {
            return;
        }
        const std::size_t solved = solved_.size();
        for (const Link& link : chain->links) {
            Terms terms = problem_.terms();
            terms.most_load.reset();
            terms.fastest_only = terms.fixed_fuel = false;
            terms.max_turns = link.turns;
            if (link.to != StopMap::destination) {
                terms.destination = map_.places()[link.to].at;
                terms.reserve = 1_kt;
                terms.arrive_empty = false;
            }
            solve_link(link, terms);
        }
        has_learnt = solved_.size() > solved;
    }
}

std::optional<Schedule> StopSearch::find(int turns, Kilotons most, Kilotons most_load, const Judge& judge) {
    std::optional<Schedule> best;
    std::set<std::vector<Link>> tried;
    for (int chains_left = most_chains; chains_left > 0 && has_stops() && !is_overdrawn(); --chains_left) {
        const std::optional<Chain> chain = guide_.best(turns, most_load, effort_.budget());
        if (!chain || chain->fuel - kept_at_the_end() > most || !tried.insert(chain->links).second) {
            break;
        }
        std::optional<Schedule> schedule = fly(*chain, most_load);
        if (const std::optional<Kilotons> cost = schedule ? judge(*schedule) : std::nullopt;
            cost && *cost <= most) {
            best = std::move(schedule);
            best->cost = *cost;
            most = *cost - 1_kt;
            chains_left = std::min(chains_left, care_ == Care::Quick ? 0 : most_chains_after_a_find + 1);
        }
    }
    return best;
}

} // namespace warpline::routing
