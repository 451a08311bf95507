// Asks a leg for one number of turns after another, and shares the budget out among them. Where the first
// flight is slow to come it gallops ahead for it. It ends some turns after the fastest schedule, or gives up.

#include "routing/front.hpp"

#include "base/bisection.hpp"
#include "routing/budget.hpp"
#include "routing/mine_bound.hpp"
#include "routing/safe_ways.hpp"

namespace warpline::routing {
namespace {

class FrontSearch {
public:
    explicit FrontSearch(Leg& leg)
        : leg_(leg), problem_(leg.problem()), terms_(problem_.terms()), effort_(problem_.effort()),
          ways_(problem_.safe_ways()),
          most_(problem_.costs().high), front_{.max_turns = terms_.max_turns.value_or(terms_.horizon)} {}

    Front run() {
        int turns = 1;
        for (; turns <= front_.max_turns && most_ >= problem_.costs().low && !stopped(); ++turns) {
            if (ways_.is_too_late(turns)) {
                note_enemies(turns);
                break;
            }
            if (turns > 2 && is_overdrawn() && !problem_.is_a_plain_orbit(turns)) {
                front_.gaps[turns].budget = true;
                front_.max_turns = turns - 1;
                break;
            }
            if (turns > flights_skipped_to_ || !problem_.leaps().empty()) {
                add(turns, finding_for(turns));
            }
            if (!has_found_ && first_tried_ != 0 && turns == first_tried_ + 1 && !terms_.orbit &&
                !terms_.arrive_empty) {
                skip_to_first_flight(turns);
            }
        }
        if (terms_.fixed_fuel && most_ < problem_.costs().low) {
            front_.gaps[turns].merge({.phases = problem_.coverage(front_.max_turns).uncovered});
        }
        front_.gaps[turns].merge({.budget = effort_.interrupted()});
        return std::move(front_);
    }

private:
    Care care() const { return effort_.is_brief() ? Care::Brief : Care::Thorough; }
    bool stopped() { return effort_.must_stop() || (terms_.fastest_only && has_found_); }

    std::int64_t spent_on_flights() const { return effort_.spent() - leg_.spent_on_leaps(); }

    bool is_overdrawn() const {
        return spent_on_flights() - spent_on_first_find_ > budget::overdraft * effort_.assured();
    }

    void note_enemies(int too_late) {
        if (ways_.is_beyond_sight(too_late)) {
            front_.gaps[too_late].merge({.phases = problem_.coverage(too_late).uncovered});
        } else {
            front_.enemies_arrive_in = ways_.last_in_time(0, too_late) + 1;
        }
    }

    Finding finding_for(int turns) {
        if (turns <= flights_skipped_to_ || turns < problem_.fewest_turns()) {
            Finding all = leg_.by_bounds(By::Flight, turns, most_);
            all.merge(leg_.solve_by_leaps(turns, most_, care()));
            return all;
        }
        effort_.spend(budget::bounds);
        return leg_.solve(turns, most_, care(), [&] { return allot_budget(turns); });
    }

    void add(int turns, Finding finding) {
        if (finding.constant_warp &&
            (!constant_warp_ || finding.constant_warp->cost < constant_warp_->cost)) {
            constant_warp_ = finding.constant_warp;
        }
        finding.constant_warp = constant_warp_;
        if (!finding.best) {
            front_.gaps[turns].merge(finding.unproven);
        } else if (most_ = finding.best->cost - 1_kt; !std::exchange(has_found_, true)) {
            front_.max_turns = std::min(limits::route_turns, terms_.last_turn_after(turns));
        }
        front_.by_turns[turns] = std::move(finding);
    }

    /// Planets and detours can make the fastest route much slower than the `fewest` turns that the bounds
    /// allow.
    int give_up_after(int fewest) {
        constexpr int patience = 20;
        constexpr int patience_without_a_way = 2;
        constexpr int slowness_of_orbits = 3;
        if (terms_.orbit) {
            return slowness_of_orbits * fewest + patience;
        }
        if (const std::optional<double> way = leg_.way_round()) {
            return std::max(fewest, static_cast<int>(*way / problem_.moves().longest())) + patience;
        }
        const bool hopeless =
            straight_is_barred(problem_) || (terms_.arrive_empty && problem_.model().scoops());
        return fewest + (hopeless ? patience_without_a_way : patience);
    }

    /// The nodes for this number of turns, which also sets the progress that they stand for.
    std::int64_t allot_budget(int turns) {
        if (first_tried_ == 0) {
            first_tried_ = turns;
            if (!has_found_) {
                front_.max_turns = terms_.max_turns.value_or(std::min(terms_.horizon, give_up_after(turns)));
            }
        }
        const int ahead =
            std::min(front_.max_turns - turns,
                     has_found_ ? limits::route_turns : terms_.more_turns.value_or(Terms::usual_more_turns)) +
            1;
        const double span = turns - first_tried_ + ahead;
        const std::int64_t left =
            std::max(effort_.budget() - spent_on_flights(), effort_.budget() / budget::least_share);
        const std::int64_t nodes = left / std::min(ahead, budget::turns_sharing);
        effort_.begin_stretch((turns - first_tried_) / span, (turns - first_tried_ + 1) / span, nodes);
        return nodes;
    }

    /// Where the tank barely suffices, the first flight can take far more turns than the bounds allow.
    void skip_to_first_flight(int searched) {
        const int horizon = ways_.last_in_time(searched, terms_.max_turns.value_or(terms_.horizon));
        if (horizon <= searched + budget::turns_sharing ||
            (straight_is_barred(problem_) && !leg_.way_round())) {
            return;
        }
        int proven_none_at = 0;
        const auto has_a_flight = [&](int turns, std::int64_t nodes) {
            const Finding finding =
                stopped() ? Finding{.lower_bound = most_} : leg_.any_flight(turns, most_, nodes);
            proven_none_at = finding.lower_bound ? proven_none_at : turns;
            return finding.best.has_value();
        };
        const auto has_an_easy_one = [&](int turns) {
            return has_a_flight(turns, effort_.budget() / budget::least_share);
        };
        constexpr int first_stride = 4;
        flights_skipped_to_ =
            gallop_to_least(searched + 1, horizon, first_stride, has_an_easy_one).value_or(horizon + 1) - 1;
        // The very first is the hardest to find, so a longer look goes to the turns just before.
        const std::int64_t longer_look = effort_.assured() / budget::turns_sharing;
        while (flights_skipped_to_ > std::max(searched, proven_none_at) &&
               has_a_flight(flights_skipped_to_, longer_look)) {
            --flights_skipped_to_;
        }
        front_.max_turns = horizon;
        spent_on_first_find_ = spent_on_flights();
        // Where waiting costs nothing, a faster flight would have made one of that many turns too.
        const bool none_is_faster =
            proven_none_at == flights_skipped_to_ && problem_.can_wait_for_free(proven_none_at);
        for (auto& [turns, gap] : front_.gaps) {
            gap.budget = gap.budget && !none_is_faster;
        }
        const bool is_proven = none_is_faster || flights_skipped_to_ == searched;
        const std::vector<std::string_view>& uncovered = problem_.coverage(flights_skipped_to_).uncovered;
        front_.gaps[searched].merge({.phases = uncovered, .budget = !is_proven && uncovered.empty()});
    }

    Leg& leg_;
    Problem& problem_;
    const Terms& terms_;
    Effort& effort_;
    SafeWays& ways_;
    Kilotons most_; ///< that a slower schedule may cost
    Front front_;
    bool has_found_ = false;
    int first_tried_ = 0; ///< the fewest turns in which the bounds allow a flight
    int flights_skipped_to_ = 0;
    std::int64_t spent_on_first_find_ = 0; ///< which the front that follows does not pay for
    std::optional<ConstantWarp> constant_warp_;
};

} // namespace

Front front_of(Leg& leg) {
    return FrontSearch(leg).run();
}

} // namespace warpline::routing
