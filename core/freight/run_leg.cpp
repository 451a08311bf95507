#include "freight/run_leg.hpp"

#include "advice/risk.hpp"
#include "advice/wishes.hpp"
#include "freight/run_tracking.hpp"
#include "routing/checking.hpp"
#include "routing/front.hpp"
#include "routing/stop_search.hpp"
#include "routing/tidying.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

using routing::Stride;

/// Than its straight way at full speed. A freighter that would be slower still is better told what it lacks.
constexpr int most_turns_more_for_a_leg = 12;

/// A ship that is left at its stop with a waypoint beyond would seem to have been sent there by the player.
std::vector<Steering> aimed_at(Position stop, std::vector<Steering> steering) {
    if (!steering.empty()) {
        const Position last = steering.back().waypoint;
        for (auto order = steering.rbegin(); order != steering.rend() && order->waypoint == last; ++order) {
            order->waypoint = length(last - stop) > within_a_well ? stop : last;
        }
    }
    return steering;
}

std::vector<Stride> strides_of(const std::vector<Steering>& steering) {
    std::vector<Stride> strides;
    std::ranges::transform(steering, std::back_inserter(strides),
                           [](Steering order) { return Stride{order}; });
    return strides;
}

} // namespace

RunLeg::RunLeg(routing::ShipModel& model, routing::Origin origin, Position to, LegTerms terms,
               const SearchControl& control)
    : model_(model), origin_(origin), to_(to), terms_(std::move(terms)), control_(control),
      problem_(model, origin_for(straight_turns()), terms_with(1), effort_) {}

int RunLeg::straight_turns() const {
    return static_cast<int>(length(model_.world().space().way(origin_.at, to_)) /
                            std::max(1.0, model_.moves().longest())) +
           1;
}

/// Saying how long a flight can be spares the search a look at every planet of the map.
routing::Origin RunLeg::origin_for(int most_turns) const {
    return {origin_.at, origin_.turn, most_turns};
}

Terms RunLeg::terms_with(double max_risk) const {
    return {.destination = to_,
            .max_turns = std::min(limits::route_turns, straight_turns() + most_turns_more_for_a_leg),
            .max_risk = max_risk < 1 ? std::optional(max_risk) : std::nullopt};
}

/// With any risk. The tank is filled for each turn, so that only the way counts.
std::optional<LegFlight> RunLeg::followed(const std::vector<Steering>& steering) {
    const World& world = model_.world();
    const Ship& ship = model_.ship();
    const Kilotons tank = model_.most_fuel();
    LegFlight flight;
    bool has_arrived = false;
    model_.follow(problem_.setting_out(tank), strides_of(steering), [&](int turn, Landing& landing) {
        const bool is_there = landing.at == problem_.destination();
        if (!problem_.keeps_the_terms(landing, turn, is_there) ||
            (terms_.bars_an_end && terms_.bars_an_end(landing.at))) {
            return false;
        }
        Flight lighter = landing.passage.flight;
        lighter.mass = std::max(1_kt, lighter.mass - tank + ship.fuel);
        flight.burn += fly(world.rules().movement, lighter).needed;
        flight.risk =
            either(flight.risk, mine_risk(world, problem_.mines().in(origin_.turn + turn), landing));
        flight.steering.push_back(steering[turn]);
        flight.ends.push_back(landing.at);
        landing.fuel = tank;
        has_arrived = is_there;
        return !is_there;
    });
    return has_arrived ? std::optional(std::move(flight)) : std::nullopt;
}

std::optional<LegFlight> RunLeg::flown(const std::vector<Steering>& steering) {
    std::optional<LegFlight> flight = followed(steering);
    return flight && !Terms{.max_risk = terms_.max_risk}.is_too_risky(flight->risk) ? flight : std::nullopt;
}

std::vector<LegFlight> RunLeg::searched(double max_risk, int most_turns) {
    Terms terms = terms_with(max_risk);
    terms.max_turns = std::min(*terms.max_turns, most_turns);
    terms.more_turns = 1;
    routing::Effort effort(control_);
    routing::Leg leg(model_, origin_for(*terms.max_turns), terms, effort);
    std::vector<LegFlight> found;
    for (const auto& [turns, finding] : routing::front_of(leg).by_turns) {
        if (finding.best) {
            const routing::Schedule tidy = tidied(leg.problem(), *finding.best);
            if (std::optional<LegFlight> flight =
                    followed(aimed_at(problem_.destination(), steering_of(tidy.strides)))) {
                found.push_back(std::move(*flight));
            }
        }
    }
    return found;
}

const std::vector<LegFlight>& RunLeg::flights() {
    if (flights_) {
        return *flights_;
    }
    std::vector<LegFlight>& all = flights_.emplace();
    if (model_.perils().zone_around(to_) != nullptr || (terms_.bars_an_end && terms_.bars_an_end(to_))) {
        return all;
    }
    for (Warp warp = model_.top_warp(); warp.value > 0; --warp.value) {
        if (const auto strides = at_constant_warp(problem_, warp)) {
            if (std::optional<LegFlight> flight = followed(steering_of(*strides))) {
                all.push_back(std::move(*flight));
            }
        }
    }
    const auto add = [&](const std::vector<LegFlight>& more) {
        all.insert(all.end(), more.begin(), more.end());
        return more.empty() ? std::nullopt : std::optional(std::ranges::min(more, {}, &LegFlight::risk).risk);
    };
    Terms allowed{.max_risk = terms_.max_risk};
    const auto is_too_risky = [&](const LegFlight& flight) { return allowed.is_too_risky(flight.risk); };
    const int fewest = problem_.fewest_turns();
    if (all.empty() || is_too_risky(all.front()) || all.front().turns() > fewest + turns_given_for_safety) {
        const int deadline = all.empty() ? limits::route_turns : all.front().turns() + turns_given_for_safety;
        add(searched(terms_.max_risk, deadline));
        if (terms_.takes_the_least_risk && std::ranges::all_of(all, is_too_risky) &&
            (!all.empty() || add(searched(1, deadline)))) {
            allowed.max_risk = risk_as_good_as(
                least_risk(std::ranges::min(all, {}, &LegFlight::risk).risk, [&](double limit) {
                    return limit > 0 ? add(searched(limit, deadline)) : std::nullopt;
                }));
        }
    } else if (terms_.hurries && all.front().turns() > fewest) {
        add(searched(terms_.max_risk, all.front().turns() - 1));
    }
    std::erase_if(all, is_too_risky);
    std::ranges::stable_sort(all, {}, &LegFlight::turns);
    return all;
}

std::optional<LegFlight> RunLeg::with_stops_for_fuel(int turns, Kilotons load, Kilotons left,
                                                     const FuelAccount& account) {
    Terms terms = terms_with(terms_.max_risk);
    terms.reserve = left;
    terms.refuel = true;
    routing::Effort effort(control_);
    const routing::Problem problem(model_, origin_for(turns), terms, effort);
    routing::StopSearch search(problem, account, routing::Care::Quick, control_.node_budget);
    const std::optional<routing::Schedule> schedule =
        search.has_stops() ? search.find(turns, {limits::mass}, load,
                                         [](const routing::Schedule& found) { return found.load; })
                           : std::nullopt;
    return schedule ? flown(aimed_at(problem_.destination(), steering_of(schedule->strides))) : std::nullopt;
}

} // namespace warpline::freight
