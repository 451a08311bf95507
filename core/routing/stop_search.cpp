// The guide's table names the most promising chain of stops, and its legs are solved. What they really need
// goes back into the table, which may then name another chain. What they prove goes into the bounds.

#include "routing/stop_search.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/joining.hpp"
#include "routing/mine_bound.hpp"
#include "routing/tidying.hpp"

#include <set>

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
    : care_(care), effort_(whole.effort().beside(budget)),
      problem_(whole.model(), whole.origin(), whole.terms(), effort_, whole.leaps()),
      map_(problem_, care == Care::Quick ? most_stops_if_quick : most_stops),
      guide_(problem_, map_, account, StopTable::Use::Guide), bounds_(problem_, map_, account) {}

bool StopSearch::is_overdrawn() {
    return effort_.must_stop(effort_.budget());
}

Terms StopSearch::terms_for(const Link& link, Kilotons brought) const {
    return terms_of_leg(problem_, map_.places()[link.to].at, link.turns,
                        link.to != StopMap::destination ? std::optional(brought) : std::nullopt);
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

/// The schedule for a calm turn, unless a storm is in its way in the link's own.
std::optional<Schedule> StopSearch::schedule_for(const Link& link, const Terms& terms) {
    const bool may_leap = map_.load_with_leaps(link.from, link.to, link.turn, link.turns).has_value();
    Link calm = link;
    calm.turn = calm_turn(link.turn);
    const Finding& finding = solve(calm, terms, may_leap);
    bounds_.learn(calm, terms, finding);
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

std::optional<Schedule> StopSearch::join_legs(const Chain& chain, bool tidies) {
    std::vector<Part> parts;
    parts.reserve(chain.links.size());
    for (const Link& link : chain.links) {
        parts.push_back({map_.places()[link.from].at, map_.places()[link.to].at, link.turn, link.turns,
                         link.from != StopMap::start ? guide_.stock(link.from, link.turn) : 0_kt});
    }
    return joined_legs(problem_, parts, [&](std::size_t i, const Terms& terms) {
        std::optional<Schedule> leg = schedule_for(chain.links[i], terms);
        if (leg && tidies) {
            Problem problem = problem_of(chain.links[i], terms);
            leg = tidied(problem, std::move(*leg));
        }
        return leg;
    });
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

/// Solves the chain's legs from the last, until one needs more than the bounds have it. Returns whether
/// one does.
bool StopSearch::learn_more_of(const Chain& chain) {
    const auto is_news = [&](Link link, const Terms& terms) {
        link.turn = calm_turn(link.turn);
        return bounds_.learn(link, terms, solve(link, terms, false));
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
    if (problem_.terms().safe || !problem_.coverage(turns).uncovered.empty()) {
        return std::nullopt;
    }
    const std::int64_t limit =
        std::min(effort_.spent() + effort_.budget() / budget::turns_sharing, effort_.budget());
    for (;;) {
        const std::optional<Chain> chain = bounds_.best_chain(turns, most, most_load, limit);
        const Kilotons bound = chain ? bounds_.cost_of(*chain) : most + 1_kt;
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
        const double way = problem_.leaps().empty() ? bounds_.longest_way(turns, most)
                                                    : std::numeric_limits<double>::infinity();
        const std::optional<Chain> chain = guide_.best(turns, {most_load, way, effort_.budget()});
        if (!chain || bounds_.cost_of(*chain) > most || !tried.insert(chain->links).second) {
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
