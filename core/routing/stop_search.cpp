// The guide's table names the most promising chain of stops, and its legs are solved from the last to the
// first, since each has to bring what the next stop lacks. What they really need goes back into the table,
// which may then name another chain. What they prove goes into a second table, whose best chain is the lower
// bound.

#include "routing/stop_search.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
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

/// Of the budget, for all numbers of turns.
constexpr int part_for_bounds = 2;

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

/// No flight for that cost is longer, wherever it stops.
double StopSearch::longest_way(int turns, Kilotons most) {
    const bool is_bounded = most < Kilotons{limits::route_fuel} && problem_.coverage(turns).uncovered.empty();
    return is_bounded ? burns_.farthest(turns, turns, burns_.burn_for(most))
                      : std::numeric_limits<double>::infinity();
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
    if (coverage.geometry_holds && problem_.is_out_of_reach(turns, By::Flight)) {
        return {};
    }
    if (!coverage.uncovered.empty()) {
        return {.lower_bound = problem_.bound_of_first_turn(turns),
                .unproven = {.phases = coverage.uncovered}};
    }
    // A ramscoop that refills the tank after every last move does so after a stop too.
    const Attempt cheapest = problem_.attempt(turns, problem_.costs().low);
    const bool cannot_end_empty =
        problem_.model().scoops() && problem_.most_fuel_to_get_rid_of(cheapest, 0) < 0_kt;
    if (cannot_end_empty || !map_.can_reach_a_stop(turns - 1, most_load)) {
        return {};
    }
    Finding finding;
    const auto allow_for = [&](std::optional<Kilotons> least) {
        finding.merge({.lower_bound = least, .unproven = {.refuelling = true}});
    };
    // The bounds have a budget of their own, so that a search that finds much still proves something.
    const std::int64_t spent = effort_.spent();
    const std::int64_t limit = spent + std::min(effort_.budget() / budget::least_share,
                                                effort_.budget() / part_for_bounds - spent_on_bounds_);
    const std::optional<Chain> chain =
        proof_.value().best(turns, {most_load, longest_way(turns, most), limit});
    spent_on_bounds_ += effort_.spent() - spent;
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
    if (coverage.geometry_holds && problem_.is_out_of_reach(turns, by)) {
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

/// For the least load with which the leg brings so much to its stop, or arrives as the route is to.
Terms StopSearch::terms_for(const Link& link, Kilotons brought) const {
    Terms terms = problem_.terms();
    terms.most_load.reset();
    terms.fastest_only = false;
    terms.fixed_fuel = false;
    terms.max_turns = link.turns;
    if (link.to != StopMap::destination) {
        terms.destination = map_.places()[link.to].at;
        terms.reserve = brought;
        terms.arrive_empty = false;
    }
    return terms;
}

/// A turn in which the ship is as it is in this one, and from which on no storm is forecast. A leg that is
/// solved for that turn stands for all that begin once the ship has stopped changing. For the turns before,
/// this is the turn itself.
int StopSearch::calm_turn(int turn) const {
    const int steady_from = std::max(1, problem_.stage(limits::route_turns));
    const int calm_from = problem_.model().perils().has_storms() ? turns_of_forecast : 0;
    return turn < steady_from || problem_.terms().safe ? turn : std::max(steady_from, calm_from);
}

const Finding& StopSearch::solve(const Link& link, const Terms& terms, bool may_leap) {
    const auto [known, is_new] =
        solved_.try_emplace({link, terms.reserve, terms.max_risk, terms.fixed_fuel, may_leap});
    Finding& finding = known->second;
    if (!is_new) {
        return finding;
    }
    const std::int64_t nodes = SearchControl{}.node_budget / budget::legs_sharing;
    Effort effort = effort_.beside(nodes);
    const Origin origin{map_.places()[link.from].at, problem_.origin().turn + link.turn,
                        may_leap ? std::nullopt : std::optional(link.turns)};
    Leg leg(problem_.model(), origin, terms, effort, may_leap ? problem_.leaps() : no_leaps);
    finding = leg.solve(link.turns, leg.problem().costs().high, care_, [&] { return nodes; });
    effort_.spend(budget::new_leg + effort.spent());
    if (finding.best) {
        return finding;
    }
    if (const std::optional<double> way = leg.way_round(); way || straight_is_barred(leg.problem())) {
        guide_.learn_way(link.from, link.to, way.value_or(std::numeric_limits<double>::infinity()));
    }
    if (may_leap) {
        guide_.learn_of_a_failed_leap(link.from, link.to);
    }
    return finding;
}

/// Returns whether the proof's table has learnt something. What a leg proves holds for other chains only if
/// this one has allowed it all the risk, and no enemies move.
bool StopSearch::add_to_the_proof(const Link& link, const Terms& terms, const Finding& finding) {
    if (!proof_ || terms.safe || terms.max_risk != problem_.terms().max_risk ||
        !finding.unproven.phases.empty()) {
        return false;
    }
    if (terms.fixed_fuel) {
        return terms.reserve == 1_kt && finding.lower_bound && proof_->learn_burn(link, *finding.lower_bound);
    }
    return proof_->learn(link, link.to == StopMap::destination ? 1_kt : terms.reserve, finding.lower_bound);
}

/// The schedule for a calm turn, unless a storm is in its way in the link's own.
std::optional<Schedule> StopSearch::schedule_for(const Link& link, const Terms& terms) {
    const bool may_leap = map_.load_with_leaps(link.from, link.to, link.turn, link.turns).has_value();
    Link calm = link;
    calm.turn = calm_turn(link.turn);
    const Finding& finding = solve(calm, terms, may_leap);
    add_to_the_proof(calm, terms, finding);
    std::optional<Schedule> schedule = finding.best;
    if (schedule && link.turn < calm.turn) {
        Problem stormy = problem_of(link, terms);
        schedule =
            checked(stormy, schedule->strides, schedule->load) ? schedule : solve(link, terms, may_leap).best;
    }
    if (!terms.fixed_fuel || !schedule) {
        guide_.learn(link, link.to == StopMap::destination ? 1_kt : terms.reserve,
                     schedule ? std::optional(schedule->load) : std::nullopt);
    }
    return schedule;
}

Problem StopSearch::problem_of(const Link& link, const Terms& terms) {
    effort_.spend(budget::new_leg);
    const Origin origin{map_.places()[link.from].at, problem_.origin().turn + link.turn, link.turns};
    return {problem_.model(), origin, terms, effort_, problem_.leaps()};
}

/// The chain's legs in a row, still without a cost. None if one of them has no schedule.
std::optional<Schedule> StopSearch::join_legs(const Chain& chain, bool tidies) {
    const std::vector<std::optional<double>> risks = risks_for(chain);
    Schedule whole;
    Kilotons brought;
    for (std::size_t i = chain.links.size(); i-- > 0;) {
        const Link& link = chain.links[i];
        Terms terms = terms_for(link, brought);
        terms.max_risk = risks[i];
        terms.fixed_fuel = problem_.terms().fixed_fuel && i == 0;
        std::optional<Schedule> leg = schedule_for(link, terms);
        if (!leg) {
            return std::nullopt;
        }
        if (tidies) {
            Problem problem = problem_of(link, terms);
            leg = tidied(problem, std::move(*leg));
        }
        if (i > 0) {
            whole.stops[link.turn] = {map_.places()[link.from].at, leg->load};
            brought = std::max(1_kt, leg->load - guide_.stock(link.from, link.turn));
        }
        whole.load = leg->load;
        whole.strides.insert(whole.strides.begin(), leg->strides.begin(), leg->strides.end());
    }
    return whole;
}

/// None unless the chain can be flown, and the judge finds that it costs no more than `most`. Tidying takes
/// as long as solving, so only a chain that will do gets it.
std::optional<Schedule> StopSearch::fly(const Chain& chain, Kilotons most, Kilotons most_load,
                                        const Judge& judge) {
    const auto judged = [&](std::optional<Schedule> whole) -> std::optional<Schedule> {
        const auto is_a_chunnel = [](const Stride& stride) {
            return stride.gate != nullptr && stride.gate->is_chunnel();
        };
        const bool will_do =
            whole && whole->load <= most_load && std::ranges::count_if(whole->strides, is_a_chunnel) <= 1;
        const std::optional<Kilotons> cost = will_do ? judge(*whole) : std::nullopt;
        if (!cost || *cost > most) {
            return std::nullopt;
        }
        whole->cost = *cost;
        most = *cost;
        return whole;
    };
    const std::optional<Schedule> plain = judged(join_legs(chain, false));
    const std::optional<Schedule> tidy =
        plain && care_ != Care::Quick ? judged(join_legs(chain, true)) : std::nullopt;
    return tidy ? tidy : plain;
}

/// Solves the chain's legs from the last, until one needs more than the proof's table has it. Returns whether
/// one does.
bool StopSearch::learn_more_of(const Chain& chain) {
    const auto is_news = [&](Link link, const Terms& terms) {
        link.turn = calm_turn(link.turn);
        return add_to_the_proof(link, terms, solve(link, terms, false));
    };
    for (std::size_t i = chain.links.size(); i-- > 0;) {
        if (is_news(chain.links[i], terms_for(chain.links[i], chain.brought[i]))) {
            return true;
        }
    }
    Terms laden = terms_for(chain.links.front(), 1_kt);
    laden.fixed_fuel = true;
    return problem_.terms().fixed_fuel && is_news(chain.links.front(), laden);
}

std::optional<Schedule> StopSearch::tighten_bound(int turns, Kilotons most, Kilotons most_load,
                                                  const Judge& judge) {
    // Where enemies move, a leg's proof holds for no other turn.
    if (!proof_ || problem_.terms().safe || !problem_.coverage(turns).uncovered.empty()) {
        return std::nullopt;
    }
    const std::int64_t limit =
        std::min(effort_.spent() + effort_.budget() / budget::turns_sharing, effort_.budget());
    for (;;) {
        const std::optional<Chain> chain = proof_->best(turns, {most_load, longest_way(turns, most), limit});
        const Kilotons bound = chain ? chain->fuel - kept_at_the_end() : most + 1_kt;
        const bool is_hopeless = (most - bound).value > budget::widest_gap_to_prove &&
                                 effort_.spent() > effort_.budget() / budget::least_share;
        if (bound > most || is_hopeless) {
            return std::nullopt;
        }
        if (!learn_more_of(*chain)) {
            return fly(*chain, most, most_load, judge);
        }
    }
}

std::optional<Schedule> StopSearch::find(int turns, Kilotons most, Kilotons most_load, const Judge& judge) {
    std::optional<Schedule> best;
    std::set<std::vector<Link>> tried;
    for (int chains_left = most_chains; chains_left > 0 && has_stops() && !is_overdrawn(); --chains_left) {
        const double way =
            problem_.leaps().empty() ? longest_way(turns, most) : std::numeric_limits<double>::infinity();
        const std::optional<Chain> chain = guide_.best(turns, {most_load, way, effort_.budget()});
        if (!chain || chain->fuel - kept_at_the_end() > most || !tried.insert(chain->links).second) {
            break;
        }
        if (std::optional<Schedule> schedule = fly(*chain, most, most_load, judge)) {
            best = std::move(schedule);
            most = best->cost - 1_kt;
            chains_left = std::min(chains_left, care_ == Care::Quick ? 0 : most_chains_after_a_find + 1);
        }
    }
    return best;
}

} // namespace warpline::routing
