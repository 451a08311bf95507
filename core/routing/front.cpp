#include "routing/front.hpp"

#include "base/limits.hpp"
#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/mine_bound.hpp"
#include "routing/optimiser.hpp"
#include "routing/safe_ways.hpp"

namespace warpline::routing {
namespace {

/// What players do by hand: one warp, aimed at the destination.
class ConstantWarps {
public:
    explicit ConstantWarps(Problem& problem) : problem_(problem) {
        const int most_turns = problem.request().max_turns.value_or(limits::route_turns);
        for (Warp warp{1}; warp <= problem.model().top_warp(); ++warp.value) {
            if (auto course = constant_course(problem.model(), problem.origin(),
                                              {warp, problem.destination()}, most_turns)) {
                courses_.push_back(std::move(*course));
            }
        }
    }

    /// The courses of exactly these turns. Ask for each number of turns in order.
    std::vector<Course> advance_to(int turns, Kilotons least) {
        std::vector<Course> found;
        for (const std::vector<Steering>& steering : courses_) {
            auto course = std::ssize(steering) == turns
                              ? cheapest_with(problem_, steering, {least, problem_.costs().high})
                              : std::nullopt;
            if (course && (!best_ || course->cost < best_->cost)) {
                best_ = {steering.front().warp, course->cost};
                found.push_back(std::move(*course));
            }
        }
        return found;
    }

    std::optional<ConstantWarp> best_so_far() const { return best_; }

private:
    Problem& problem_;
    std::vector<std::vector<Steering>> courses_;
    std::optional<ConstantWarp> best_;
};

class FrontSearch {
public:
    explicit FrontSearch(Problem& problem)
        : problem_(problem), request_(problem.request()), effort_(problem.effort()),
          ways_(problem.safe_ways()), itineraries_(itineraries_for(problem)), constant_(problem),
          most_(problem.costs().high) {
        findings_.max_turns = request_.max_turns.value_or(limits::route_turns);
    }

    Findings run() {
        const int fewest = problem_.fewest_turns();
        // Fewer turns are ruled out by distance alone.
        if (const Coverage& before = problem_.coverage(std::min(fewest - 1, findings_.max_turns));
            !before.geometry_holds) {
            note_phases(before.uncovered);
        }
        for (int turns = fewest; turns <= findings_.max_turns && most_ >= problem_.costs().low && !stopped();
             ++turns) {
            if (ways_.is_too_late(turns)) {
                note_enemies(turns);
                break;
            }
            if (turns > 2 && !request_.orbit && is_overdrawn()) {
                findings_.unproven.budget = true;
                findings_.max_turns = turns - 1;
                break;
            }
            effort_.spend(budget::bounds);
            optimise(turns);
            if (findings_.found.empty() && first_tried_ != 0 && turns == first_tried_ + 1 &&
                !request_.orbit && !request_.arrive_empty) {
                turns = last_without_a_course(turns);
            }
        }
        if (request_.fixed_fuel && most_ < problem_.costs().low) {
            note_phases(problem_.coverage(findings_.max_turns).uncovered);
        }
        findings_.unproven.budget = findings_.unproven.budget || effort_.interrupted();
        return std::move(findings_);
    }

private:
    bool stopped() {
        return effort_.must_stop(std::numeric_limits<std::int64_t>::max()) ||
               (request_.fastest_only && !findings_.found.empty());
    }

    bool is_overdrawn() const {
        return effort_.spent() - spent_on_first_find_ >
               budget::overdraft * std::max(effort_.budget(), SearchControl{}.node_budget);
    }

    void note_phases(const std::vector<std::string_view>& names) {
        std::vector<std::string_view>& known = findings_.unproven.phases;
        std::copy_if(names.begin(), names.end(), std::back_inserter(known), [&](std::string_view name) {
            return std::find(known.begin(), known.end(), name) == known.end();
        });
    }

    void note_enemies(int too_late) {
        if (ways_.is_beyond_sight(too_late)) {
            note_phases(problem_.coverage(too_late).uncovered);
        } else {
            findings_.enemies_arrive_in = ways_.last_in_time(0, too_late) + 1;
        }
    }

    std::optional<Kilotons> least_cost(int turns) {
        return ways_.rules_out(turns) ? std::nullopt : problem_.lower_bound(turns, most_);
    }

    std::vector<Itinerary> itineraries_of(int turns) {
        std::vector<Itinerary> all = itineraries_;
        if (std::optional<Itinerary> round_enemies = ways_.way_round(turns)) {
            all.insert(all.begin(), std::move(*round_enemies));
        }
        return all;
    }

    /// Planets and detours can make the fastest route much slower than the `fewest` turns that the bounds
    /// allow.
    int give_up_after(int fewest) {
        constexpr int patience = 20;
        constexpr int patience_without_a_way = 2;
        if (request_.orbit) {
            return 3 * fewest + patience;
        }
        const Itinerary& around = itineraries_.front();
        if (around.back().passed_by) {
            return std::max(fewest, static_cast<int>(around.back().rest / problem_.moves().longest())) +
                   patience;
        }
        const bool hopeless =
            straight_is_barred(problem_) || (request_.arrive_empty && problem_.model().scoops());
        return fewest + (hopeless ? patience_without_a_way : patience);
    }

    /// The nodes for this number of turns, which also sets the progress that they stand for.
    std::int64_t allot_budget(int turns) {
        if (first_tried_ == 0) {
            first_tried_ = turns;
            if (findings_.found.empty()) {
                findings_.max_turns =
                    request_.max_turns.value_or(std::min(limits::route_turns, give_up_after(turns)));
            }
        }
        const int ahead = std::min(findings_.max_turns - turns,
                                   findings_.found.empty() ? turns_beyond_fastest : limits::route_turns) +
                          1;
        const double span = turns - first_tried_ + ahead;
        const std::int64_t left =
            std::max(effort_.budget() - effort_.spent(), effort_.budget() / budget::least_share);
        const std::int64_t nodes = left / std::min(ahead, budget::turns_sharing);
        effort_.begin_stretch((turns - first_tried_) / span, (turns - first_tried_ + 1) / span, nodes);
        return nodes;
    }

    /// Where the tank barely suffices, the first route can take far more turns than the bounds allow. This
    /// gallops to it, and then bisects.
    int last_without_a_course(int turns) {
        const int horizon = ways_.last_in_time(turns, request_.max_turns.value_or(limits::route_turns));
        if (horizon <= turns + budget::turns_sharing ||
            (straight_is_barred(problem_) && !itineraries_.front().back().passed_by)) {
            return turns;
        }
        int found_at = horizon + 1;
        int proven_none_at = 0;
        for (int stride = 4; turns + 1 < found_at && !stopped(); stride = std::min(3 * stride, horizon)) {
            const int tried =
                found_at <= horizon ? (turns + found_at) / 2 : std::min(horizon, turns + stride);
            Optimiser optimiser(problem_, tried, {least_cost(tried).value_or(most_ + 1_kt), most_});
            optimiser.find_any(itineraries_of(tried), effort_.budget() / budget::turns_sharing);
            (optimiser.best() ? found_at : turns) = tried;
            if (optimiser.best()) {
                first_find_ = optimiser.best();
            } else if (optimiser.is_settled()) {
                proven_none_at = tried;
            }
        }
        findings_.max_turns = horizon;
        spent_on_first_find_ = effort_.spent();
        findings_.unproven.budget = proven_none_at != turns || !problem_.can_wait_for_free(turns);
        note_phases(problem_.coverage(turns).uncovered);
        return turns;
    }

    void optimise(int turns) {
        const std::vector<std::string_view>& uncovered = problem_.coverage(turns).uncovered;
        const Kilotons trivial = problem_.costs().low;
        const std::optional<Kilotons> least = least_cost(turns);
        // Bounds that may be wrong still show where to look.
        Optimiser optimiser(problem_, turns, {least.value_or(most_ + 1_kt), most_});
        if (least || !uncovered.empty()) {
            for (const Course& course : constant_.advance_to(turns, uncovered.empty() ? *least : trivial)) {
                optimiser.consider(course);
            }
        }
        optimiser.consider(first_find_);
        if (least) {
            optimiser.run(itineraries_of(turns), allot_budget(turns), experience_);
        }
        const std::optional<Course>& best = optimiser.best();
        if (!best) {
            note_phases(uncovered);
            findings_.unproven.budget = findings_.unproven.budget || !optimiser.is_settled();
            return;
        }
        if (findings_.found.empty()) {
            findings_.faster_is_ruled_out = findings_.unproven == Unproven{};
            findings_.max_turns =
                request_.max_turns.value_or(std::min(limits::route_turns, turns + turns_beyond_fastest));
        }
        Finding finding{*best,
                        uncovered.empty() ? optimiser.lower_bound() : std::min(trivial, best->cost),
                        {},
                        constant_.best_so_far()};
        // No load is less than nothing, but a phase that is not covered might overfill a tank.
        if (finding.lower_bound < best->cost || (request_.fixed_fuel && !uncovered.empty())) {
            finding.unproven = {.phases = uncovered, .budget = uncovered.empty()};
        }
        most_ = best->cost - 1_kt;
        findings_.found.push_back(std::move(finding));
    }

    Problem& problem_;
    const RouteRequest& request_;
    Effort& effort_;
    SafeWays& ways_;
    std::vector<Itinerary> itineraries_;
    ConstantWarps constant_;
    Kilotons most_; ///< that a slower route may cost
    int first_tried_ = 0;
    std::optional<Course> first_find_;
    std::int64_t spent_on_first_find_ = 0; ///< which the front that follows does not pay for
    Optimiser::Experience experience_;
    Findings findings_;
};

} // namespace

std::vector<Itinerary> itineraries_for(const Problem& problem) {
    const RouteRequest& request = problem.request();
    std::vector<Itinerary> itineraries{problem.wells().promising()};
    if (!request.orbit) {
        const ShipModel& model = problem.model();
        const Shunned shunned{model.perils().obstacles(),
                              request.max_risk ? model.fields() : std::span<const Minefield>(),
                              request.max_risk.value_or(1), model.may_cloak()};
        if (auto around = detour(problem.world(), problem.start(), request.destination, shunned)) {
            itineraries.insert(itineraries.begin(), std::move(*around));
        }
    }
    return itineraries;
}

Findings one_tank_front(Problem& problem) {
    const int max_turns = problem.request().max_turns.value_or(limits::route_turns);
    if (problem.model().perils().zone_around(problem.destination()) != nullptr &&
        problem.destination() != problem.start()) {
        return {.max_turns = max_turns};
    }
    if (every_way_is_too_risky(problem) && problem.coverage(max_turns).geometry_holds) {
        return {.max_turns = max_turns};
    }
    return FrontSearch(problem).run();
}

} // namespace warpline::routing
