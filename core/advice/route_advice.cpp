#include "advice/route_advice.hpp"

#include "advice/conditions.hpp"
#include "advice/recommending.hpp"
#include "advice/route_scout.hpp"
#include "turn/steps.hpp"

#include <deque>
#include <ranges>

namespace warpline {
namespace {

bool has_a_chunnel(const Option& route) {
    return route.trip().events().has(Event::Chunnelled);
}

/// The first scout has the wishes as they are. A search cannot see whom a chunnel takes along, nor what it
/// costs its opener, so others look for the routes that do without.
class RouteAdviser {
public:
    RouteAdviser(const World& world, const Ship& ship, const Wishes& wishes, const SearchControl& control)
        : world_(world), ship_(ship), control_(control) {
        scouts_.emplace_back(world, ship, wishes, control);
    }

    const Wishes& wishes() const { return scouts_.front().wishes(); }

    /// The bare optimum has no terms to be settled.
    bool has_open_terms() const {
        const bool minds_mines = !wishes().terms.max_risk && !world_.widest_hostile_fields().empty();
        return !wishes().least_fuel || wishes().terms.keeps_way_on || minds_mines;
    }

    void look_around() {
        scouts_.front().look_around();
        add_scouts_for(scouts_.front().finds());
    }

    Answer first_answer() const {
        Answer answer{.verdict = Verdict::GaveUp};
        recommend(answer, finds(), world_, wishes(), {ship_.id});
        return answer;
    }

    Answer full_answer() {
        Answer answer = scouts_.front().search_in_full();
        add_scouts_for(answer.options);
        for (RouteScout& scout : scouts_ | std::views::drop(1)) {
            if (scout.finds().empty() && has_passengers(answer.options)) {
                scout.look_around(RouteScout::Look::Hard);
            }
        }
        std::vector<Option> others = finds();
        // Their bounds are for narrower terms.
        for (Option& other : std::span(others).subspan(scouts_.front().finds().size())) {
            for (const Option& route : answer.options) {
                other.lower_bound = std::min(other.lower_bound, route.lower_bound);
            }
            other.unproven.leaps = true;
        }
        recommend(answer, std::move(others), world_, wishes(), {ship_.id});
        if (answer.options.empty() && !answer.interrupted) {
            answer.nearest = nearest_beyond_the_wishes();
        }
        scouts_.front().add_hints(answer);
        return answer;
    }

private:
    std::vector<Option> finds() const {
        std::vector<Option> all;
        for (const RouteScout& scout : scouts_) {
            all.insert(all.end(), scout.finds().begin(), scout.finds().end());
        }
        return all;
    }

    /// Whether the first of them has.
    bool has_passengers(const std::vector<Option>& routes) const {
        if (routes.empty()) {
            return false;
        }
        const std::vector<SideEffect> effects =
            effects_of(world_, {&routes.front().proposal}, {ship_.id}).front();
        return std::ranges::any_of(effects, &SideEffect::is_a_passenger);
    }

    void add_scouts_for(const std::vector<Option>& routes) {
        if (scouts_.size() > 1 || std::ranges::none_of(routes, has_a_chunnel)) {
            return;
        }
        Wishes narrower = wishes();
        if (has_passengers(routes)) {
            scouts_.emplace_back(world_, ship_, narrower, control_, RouteFinder::Gates::WithoutPassengers)
                .look_around();
        }
        if (!narrower.least_fuel) {
            narrower.terms.chunnels = false;
            scouts_.emplace_back(world_, ship_, narrower, control_).look_around();
        }
    }

    /// Drops one of the player's own conditions at a time.
    std::optional<Option> nearest_beyond_the_wishes() {
        std::vector<std::pair<Term, Terms>> tries = without_each_condition(wishes().terms);
        if (!wishes().terms.through_hazards) {
            tries.emplace_back(Term::Hazards, wishes().terms).second.through_hazards = true;
        }
        for (const auto& [term, terms] : tries) {
            RouteScout scout(world_, ship_, {terms, wishes().least_fuel}, control_);
            std::optional<Option> route = scout.any_route(terms.max_risk, terms.max_turns);
            if (route && term == Term::Mines) {
                const int deadline = terms.max_turns.value_or(route->turns() + turns_given_for_safety);
                route = scout.any_route(scout.least_risk_within(deadline, route->mine_risk()), deadline)
                            .value_or(*route);
            }
            if (route) {
                route->unmet = term;
                return route;
            }
        }
        return std::nullopt;
    }

    const World& world_;
    const Ship& ship_;
    const SearchControl& control_;
    std::deque<RouteScout> scouts_;
};

} // namespace

Wishes along_the_course(Wishes wishes, const World& world, const Ship& ship, bool means_planets) {
    Ship sent = ship;
    leave_course(sent);
    std::vector places{sent.orders.waypoint};
    places.insert(places.end(), sent.orders.later_waypoints.begin(), sent.orders.later_waypoints.end());
    // At warp 1 no well pulls, and a course has its places from an earlier search.
    if (means_planets && !ship.course && ship.orders.warp != Warp{1} &&
        places != std::vector{ship.position}) {
        for (Position& place : places) {
            place =
                world.space().pull(world.space().fold(place), world.rules().well, world.rules().well_order);
        }
    }
    places.erase(std::unique(places.begin(), places.end()), places.end());
    if (places.size() > 1 && places.front() == ship.position) {
        places.erase(places.begin());
    }
    wishes.terms.destination = places.back();
    wishes.terms.stops.assign(places.begin(), places.end() - 1);
    return wishes;
}

std::optional<Option> first_choice(const World& world, const Ship& ship, const Wishes& wishes,
                                   const FuelAccount& account, const SearchControl& control) {
    RouteScout scout(world, ship, wishes, control, RouteFinder::Gates::All, &account);
    scout.look_around();
    const Option* best = best_of(scout.finds(), scout.wishes());
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

Answer advise_routes(const World& world, const Ship& ship, const Wishes& wishes, const SearchControl& control,
                     const FirstAdvice& first) {
    RouteAdviser adviser(world, ship, wishes, control);
    if (adviser.has_open_terms()) {
        adviser.look_around();
        if (first) {
            first(adviser.first_answer());
        }
    }
    Answer answer = adviser.full_answer();
    if (control.progress) {
        control.progress(1);
    }
    return answer;
}

} // namespace warpline
