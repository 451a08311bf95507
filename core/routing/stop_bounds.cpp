#include "routing/stop_bounds.hpp"

#include "routing/budget.hpp"
#include "routing/leaps/leap_bound.hpp"

namespace warpline::routing {
namespace {

/// Of the budget, for all numbers of turns.
constexpr int part_for_bounds = 2;

} // namespace

std::optional<Chain> StopBounds::best_chain(int turns, Kilotons most, Kilotons most_load,
                                            std::int64_t limit) {
    return table_.best(turns, {most_load, longest_way(turns, most), limit});
}

double StopBounds::longest_way(int turns, Kilotons most) {
    const bool is_bounded = most < Kilotons{limits::route_fuel} && problem_.coverage(turns).uncovered.empty();
    return is_bounded ? burns_.farthest(turns, turns, burns_.burn_for(most))
                      : std::numeric_limits<double>::infinity();
}

/// The part of a chain's fuel that is no cost.
Kilotons StopBounds::kept_at_the_end() const {
    const Terms& terms = problem_.terms();
    return terms.fixed_fuel && !terms.arrive_empty ? terms.reserve : 0_kt;
}

/// What any route with a stop costs, wherever it leads.
Kilotons StopBounds::floor_for_any_way() {
    const Ship& ship = problem_.model().ship();
    Kilotons floor = problem_.costs().low;
    if (problem_.terms().fixed_fuel) {
        // Moves that burn less than is aboard would work without the stop, and no heavier. Only a base cannot
        // be passed by.
        return map_.way_by_a_base() ? floor : problem_.loads().low - kept_at_the_end() + 1_kt;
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

/// The cheapest chain of the map's stops or, if there is no time to look for it, the straight way.
std::optional<Kilotons> StopBounds::least_by_own_stops(int turns, Kilotons most, Kilotons most_load) {
    Effort& effort = problem_.effort();
    // A brief search has nothing to prove.
    if (!effort.is_brief()) {
        // The bounds have a budget of their own, so that a search that finds much still proves something.
        const std::int64_t spent = effort.spent();
        const std::int64_t limit = spent + std::min(effort.budget() / budget::least_share,
                                                    effort.budget() / part_for_bounds - spent_);
        const std::optional<Chain> chain = best_chain(turns, most, most_load, limit);
        spent_ += effort.spent() - spent;
        if (!effort.must_stop(limit)) {
            if (!chain) {
                return std::nullopt;
            }
            const bool has_gains = problem_.model().may_undergo({Effect::GainsFuel});
            return has_gains && problem_.terms().fixed_fuel ? problem_.costs().low : cost_of(*chain);
        }
    }
    return burns_.least_cost(turns, most, problem_.wells().shortest());
}

Finding StopBounds::flights_by_bounds(int turns, Kilotons most, Kilotons most_load) {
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
    allow_for(least_by_own_stops(turns, most, most_load));
    if (const std::optional<double> way = map_.way_by_others()) {
        allow_for(burns_.least_cost(turns, most, *way));
    }
    if (const std::optional<double> way = map_.way_by_a_base();
        finding.lower_bound && way && problem_.terms().fixed_fuel && !problem_.terms().arrive_empty) {
        // What the base gives only makes the ship heavier, as long as the fuel aboard would have done.
        const Kilotons aboard = problem_.loads().low - kept_at_the_end();
        finding.lower_bound =
            std::max(*finding.lower_bound, problem_.least_burn(turns, *way, aboard).value_or(aboard + 1_kt));
    }
    return finding;
}

Finding StopBounds::leaps_by_bounds(By by, int turns, Kilotons most) {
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

Finding StopBounds::of(int turns, Kilotons most, Kilotons most_load) {
    const Kilotons floor = floor_for_any_way();
    if (!map_.has_stops() || turns < 2 || floor > most) {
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

bool StopBounds::learn(const Link& link, const Terms& terms, const Finding& finding) {
    // What a leg proves holds for other chains only if this one has allowed it all the risk, and no enemies
    // move.
    if (terms.safe || terms.max_risk != problem_.terms().max_risk || !finding.unproven.phases.empty()) {
        return false;
    }
    if (terms.fixed_fuel) {
        return terms.reserve == 1_kt && finding.lower_bound && table_.learn_burn(link, *finding.lower_bound);
    }
    return table_.learn(link, link.to == StopMap::destination ? 1_kt : terms.reserve, finding.lower_bound);
}

} // namespace warpline::routing
