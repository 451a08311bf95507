// A route is one leg, or several with stops between them. The single leg's front comes first. Then, for each
// number of turns, stops are tried wherever their bound leaves room for something cheaper, and that bound
// goes into the proof.

#include "routing/route_search.hpp"

#include "routing/budget.hpp"
#include "routing/front.hpp"
#include "routing/mine_bound.hpp"
#include "routing/orbit_graph.hpp"
#include "routing/own_stops.hpp"
#include "routing/replay.hpp"
#include "routing/safe_ways.hpp"
#include "routing/stop_search.hpp"
#include "routing/tidying.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

/// Where one tank will not do, stops are tried for no longer than this.
constexpr int most_turns_with_stops = 60;

class RouteSearch {
public:
    RouteSearch(Leg& leg, const FuelAccount& account)
        : leg_(leg), problem_(leg.problem()), terms_(problem_.terms()), account_(account),
          most_load_(problem_.loads().high) {}

    Answer run() {
        const bool has_own_stops = !terms_.stops.empty();
        front_ = has_own_stops ? front_by_own_stops(leg_, account_, judge()) : front_of(leg_);
        answer_.max_turns = front_.max_turns;
        answer_.enemies_arrive_in = front_.enemies_arrive_in;
        for (auto& [turns, finding] : front_.by_turns) {
            const bool is_only_a_probe = terms_.fastest_only && problem_.effort().is_brief();
            if (finding.best && !has_own_stops && !is_only_a_probe) {
                finding.best = tidied(problem_, std::move(*finding.best));
            }
        }
        if (!has_own_stops && (terms_.refuel || problem_.world().base_orders().refuels)) {
            weigh_stops();
        }
        list_options();
        answer_.interrupted = problem_.effort().must_stop();
        for (const auto& [turns, why] : front_.gaps) {
            answer_.unproven.merge(why);
        }
        const auto is_open = [&](const auto& gap) {
            return gap.first < answer_.options.front().turns() && !gap.second.empty();
        };
        answer_.faster_is_ruled_out = !answer_.options.empty() && std::ranges::none_of(front_.gaps, is_open);
        return std::move(answer_);
    }

private:
    StopSearch::Judge judge() {
        return [this](const Schedule& schedule) {
            const std::optional<Option> option = replayed(problem_, schedule, {.assessed_turns = 0});
            return option ? std::optional(option->cost) : std::nullopt;
        };
    }

    std::int64_t budget_for_stops() const { return problem_.effort().assured(); }
    Care care_for_stops() const { return problem_.effort().is_brief() ? Care::Quick : Care::Brief; }

    void weigh_stops() {
        const auto first = std::ranges::find_if(
            front_.by_turns, [](const auto& each) { return each.second.best.has_value(); });
        if (first != front_.by_turns.end()) {
            first_on_one_tank_ = first->second;
        }
        StopSearch stops(problem_, account_, care_for_stops(),
                         budget_for_stops() * (first_on_one_tank_ ? 1 : budget::overdraft));
        if (!stops.has_stops()) {
            return;
        }
        int last = first_on_one_tank_
                       ? front_.max_turns
                       : terms_.max_turns.value_or(std::min(terms_.horizon, most_turns_with_stops));
        for (int turns = 1; turns <= last && !problem_.safe_ways().is_too_late(turns); ++turns) {
            const bool is_first_find = !cheapest_;
            add_stops(stops, turns);
            if (cheapest_ && terms_.fastest_only) {
                last = turns;
            } else if (cheapest_ && is_first_find && (!first_on_one_tank_ || terms_.more_turns)) {
                last = terms_.last_turn_after(turns);
            }
        }
        answer_.max_turns = cheapest_ ? last : std::min(last, answer_.max_turns);
        if (terms_.refuel && !terms_.fixed_fuel && !terms_.fastest_only) {
            look_for_a_base(stops);
        }
    }

    /// Makes the front's finding for these turns hold for routes with stops too.
    void add_stops(StopSearch& stops, int turns) {
        const Kilotons most = cheapest_.value_or(Kilotons{limits::mass}) - 1_kt;
        const bool is_searched = front_.by_turns.contains(turns);
        Finding& finding = front_.by_turns[turns];
        if (finding.best && finding.best->cost > most) {
            finding.best.reset();
            finding = finding.lower_bound <= most ? finding : Finding{.constant_warp = finding.constant_warp};
        }
        Finding stopping = with_stops(stops, turns, finding.to_beat(most));
        if (stopping.best && !is_searched) {
            finding = leg_.by_bounds(turns, std::min(stopping.best->cost - 1_kt, problem_.costs().high));
        }
        if (first_on_one_tank_ && first_on_one_tank_->best->turns() == turns) {
            const Kilotons cost = first_on_one_tank_->best->cost;
            bound_with_stops_ = stops.by_bounds(turns, cost - 1_kt, most_load_).lower_bound.value_or(cost);
        }
        finding.merge(std::move(stopping));
        if (finding.best) {
            cheapest_ = finding.best->cost;
        } else {
            front_.gaps[turns].merge(finding.unproven);
        }
    }

    Finding with_stops(StopSearch& stops, int turns, Kilotons most) {
        Finding by_bounds = stops.by_bounds(turns, most, most_load_);
        // Where the tank barely suffices, chain after chain falls just short. A few turns more leave some
        // room.
        constexpr int stride_after_misses = 5;
        const bool is_skipped = !cheapest_ && !terms_.max_turns && stops.spent() > budget_for_stops() / 2 &&
                                turns % stride_after_misses != 0;
        if (!by_bounds.lower_bound || is_skipped) {
            return by_bounds;
        }
        Finding finding{stops.find(turns, most, most_load_, judge())};
        if (std::optional<Schedule> cheaper =
                problem_.effort().is_brief()
                    ? std::nullopt
                    : stops.tighten_bound(turns, finding.to_beat(most), most_load_, judge())) {
            finding.best = std::move(cheaper);
        }
        if (finding.best) {
            finding.lower_bound = finding.best->cost;
        }
        finding.merge(stops.by_bounds(turns, finding.to_beat(most), most_load_));
        return finding;
    }

    /// A base fills the whole tank, so a way by one is seldom the cheapest. But it takes no order, and less
    /// at the start.
    void look_for_a_base(StopSearch& all_stops) {
        Terms by_bases = terms_;
        by_bases.refuel = false;
        const Problem problem(problem_.model(), problem_.origin(), by_bases, problem_.effort(),
                              problem_.leaps());
        StopSearch bases(problem, account_, Care::Brief, budget_for_stops() / budget::least_share);
        Kilotons most_load = most_load_;
        for (int turns = 1; turns <= answer_.max_turns && bases.has_stops() && !by_a_base_; ++turns) {
            if (const auto listed = front_.by_turns.find(turns);
                listed != front_.by_turns.end() && listed->second.best) {
                most_load = std::min(most_load, listed->second.best->load - 1_kt);
            }
            if (std::optional<Schedule> schedule = bases.find(turns, {limits::mass}, most_load, judge())) {
                const Kilotons cost = schedule->cost;
                by_a_base_ = {std::move(schedule), cost};
                by_a_base_->merge(leg_.by_bounds(turns, std::min(cost - 1_kt, problem_.costs().high)));
                by_a_base_->merge(all_stops.by_bounds(turns, cost - 1_kt, most_load_));
                by_a_base_->unproven = {.refuelling = by_a_base_->lower_bound < cost};
            }
        }
    }

    void list(const Finding& finding) {
        std::optional<Option> option = replayed(problem_, finding.best.value());
        if (!option) {
            // A base that fills the tank is no surprise to a search that knows it cannot arrive empty there.
            if (problem_.coverage(finding.best->turns()).uncovered.empty()) {
                problem_.model().note_misprediction();
            }
            front_.gaps[finding.best->turns()].merge(
                {.phases = problem_.coverage(finding.best->turns()).uncovered});
            return;
        }
        option->lower_bound = finding.lower_bound.value();
        option->unproven = finding.unproven;
        if (option->lower_bound == option->cost) { // tidying can close the gap
            option->unproven = {.phases = finding.unproven.phases};
        }
        if (option->cost >
            finding.best->cost) { // the model has a ramscoop fill a tank that a base fills first
            option->unproven.merge({.phases = {phases::base_refuelling.name}});
        }
        if (terms_.fixed_fuel && finding.best->load > problem_.loads().low &&
            problem_.model().may_undergo({Effect::GainsFuel})) {
            // Of the orders that need no larger load, some may gain more.
            option->lower_bound = std::min(option->cost, problem_.costs().low);
            const Unproven gains{.phases = {"what the ship gains of fuel"}};
            option->unproven.merge(gains);
            answer_.unproven.merge(gains);
        }
        option->constant_warp = finding.constant_warp;
        answer_.options.push_back(std::move(*option));
        if (terms_.plain_too) {
            list_plain_twin(*finding.best);
        }
    }

    void list_plain_twin(const Schedule& cheapest) {
        const std::optional<Schedule> plain =
            ++twins_ <= Terms::most_plain_twins ? plainest(problem_, cheapest, account_) : std::nullopt;
        std::optional<Option> twin = plain && steering_of(plain->strides) != steering_of(cheapest.strides)
                                         ? replayed(problem_, *plain)
                                         : std::nullopt;
        if (twin) {
            Option& original = answer_.options.back();
            twin->lower_bound = std::min(original.lower_bound, twin->cost);
            twin->unproven = original.unproven;
            twin->unproven.plainness = twin->cost > original.cost;
            twin->constant_warp = original.constant_warp;
            if (twin->cost <= original.cost) {
                answer_.options.pop_back();
            }
            answer_.options.push_back(std::move(*twin));
        }
    }

    void list_options() {
        for (const auto& [turns, finding] : front_.by_turns) {
            if (finding.best) {
                list(finding);
            }
            // The fastest route on one tank stays even if it is dearer, since it depends on no planet.
            if (first_on_one_tank_ && first_on_one_tank_->best->turns() == turns &&
                (!finding.best || finding.best->cost < first_on_one_tank_->best->cost)) {
                Finding dearer = *first_on_one_tank_;
                dearer.lower_bound = std::min(dearer.lower_bound.value(), bound_with_stops_);
                dearer.unproven.refuelling = dearer.lower_bound < dearer.best->cost;
                list(dearer);
            }
            if (by_a_base_ && by_a_base_->best->turns() == turns) {
                list(*by_a_base_);
            }
        }
    }

    Leg& leg_;
    Problem& problem_;
    const Terms& terms_;
    const FuelAccount& account_;
    Kilotons most_load_;
    Front front_;
    std::optional<Finding> first_on_one_tank_;
    Kilotons bound_with_stops_;        ///< for as many turns as that takes
    std::optional<Kilotons> cheapest_; ///< of the turns that stops were weighed for
    std::optional<Finding> by_a_base_;
    int twins_ = 0;
    Answer answer_;
};

void withdraw_claims(const Problem& problem, Answer& answer) {
    answer.unproven.misprediction = true;
    answer.faster_is_ruled_out = false;
    for (Option& option : answer.options) {
        option.lower_bound = std::min(option.cost, problem.costs().low);
        option.unproven.misprediction = true;
    }
}

std::optional<Obstacle::Kind> obstacle_to(Problem& problem) {
    using enum Obstacle::Kind;
    if (problem.model().top_warp().value == 0) {
        return HeldAtWarp0;
    }
    const Perils deadly(problem.world(), problem.model().party(), Perils::Avoids::Death, limits::coordinate);
    if (problem.model().perils().zone_around(problem.destination()) != nullptr) {
        return deadly.zone_around(problem.destination()) != nullptr ? Death : Hazards;
    }
    if (every_way_is_too_risky(problem)) {
        return Mines;
    }
    if (problem.terms().orbit && !problem.orbits().fewest_turns()) {
        return NoChainOfPlanets;
    }
    if (problem.terms().arrive_empty && problem.model().scoops()) {
        return Ramscoop;
    }
    if (enemies_bar_the_way(problem)) {
        return Enemies;
    }
    if (straight_meets_an_obstacle(problem)) {
        return deadly.bars({problem.start(), problem.way()}) ? Death : Hazards;
    }
    return std::nullopt;
}

void explain_why_none(Problem& problem, bool may_leap, bool is_enclosed, Answer& answer) {
    answer.verdict = answer.unproven.empty() ? Verdict::NoneExists : Verdict::GaveUp;
    const std::optional<Obstacle::Kind> kind = obstacle_to(problem);
    const bool bars_only_flight = kind == Obstacle::Kind::Mines || kind == Obstacle::Kind::NoChainOfPlanets;
    if (kind && !(may_leap && bars_only_flight && answer.verdict == Verdict::GaveUp)) {
        answer.obstacle = {*kind};
    }
    if (!may_leap && !is_enclosed && problem.model().perils().bars({problem.start(), problem.way()}) &&
        problem.fewest_turns() > answer.max_turns) {
        answer.turns_to_go_round = problem.fewest_turns();
    }
}

} // namespace

ShipModel model_for(const World& world, const Ship& ship, const Terms& terms, const Leaps& leaps) {
    constexpr double widest_detour = 1'000;
    const double farthest = leaps.empty() && terms.stops.empty()
                                ? length(world.space().way(ship.position, terms.destination)) + widest_detour
                                : limits::coordinate;
    return {world, ship, terms.top_warp, terms.avoids(), farthest};
}

Answer search_routes(ShipModel& model, const Terms& terms, const Leaps& leaps, const FuelAccount& account,
                     const SearchControl& control) {
    Effort effort(control);
    Leg leg(model, {model.ship().position}, terms, effort, leaps);
    Problem& problem = leg.problem();
    const bool is_enclosed = model.perils().zone_around(problem.destination()) != nullptr &&
                             problem.destination() != problem.start();
    Answer answer = is_enclosed ? Answer{.max_turns = terms.max_turns.value_or(limits::route_turns)}
                                : RouteSearch(leg, account).run();
    answer.changes = model.party().changes();
    if (model.has_mispredicted()) {
        withdraw_claims(problem, answer);
    }
    if (answer.options.empty()) {
        explain_why_none(problem, !leaps.empty() && !is_enclosed, is_enclosed, answer);
    }
    return answer;
}

} // namespace warpline::routing
