#include "base/error.hpp"
#include "groups/fewest_turns.hpp"
#include "groups/gathering.hpp"
#include "groups/meeting_search.hpp"
#include "groups/shortfall.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <set>

namespace warpline {

namespace groups {
namespace {

/// So that a meeting of eight ships is answered within two seconds.
constexpr std::int64_t nodes_for_meeting_stops = 7'000'000;

/// Goes through the numbers of turns.
class MeetingFront {
public:
    MeetingFront(const Group& group, const Goal& goal, const SearchControl& control, FlierModels* models)
        : group_(group), terms_(group.terms), control_(control),
          whereabouts_(group.world, goal, limits::group_turns),
          pilot_(control, nodes_for_meeting_stops, models), answer_{.max_turns = terms_.max_turns.value_or(
                                                                        limits::group_turns)} {}

    Answer run() {
        if (const std::optional<int> ship = barred_from_the_goal()) {
            answer_.verdict = Verdict::NoneExists;
            answer_.obstacle = {Obstacle::Kind::Hazards, *ship};
            return answer_;
        }
        auto [turns, trial] = fastest();
        if (!trial.plan) {
            answer_.verdict = !pilot_.is_brief() && is_ruled_out() ? Verdict::NoneExists : Verdict::GaveUp;
            for (int member = 0; member < group_.size(); ++member) {
                note_obstacle(answer_.obstacle, doom_of(group_, member));
            }
            if (answer_.verdict == Verdict::GaveUp) {
                list_the_plans_that_lack_fuel();
            }
            return answer_;
        }
        answer_.max_turns = std::min(answer_.max_turns, terms_.last_turn_after(turns));
        keep(trial, turns);
        while (++turns <= answer_.max_turns && !pilot_.is_cancelled()) {
            trial = attempt(turns, trial.plan && goal_stands(turns - 1, turns) ? trial.transits : Transits());
            keep(trial, turns);
        }
        answer_.obstacle.reset();
        return answer_;
    }

private:
    /// Its tables take longer than a brief search.
    LeastFuel& least() { return least_ ? *least_ : least_.emplace(group_, pilot_); }

    Task task_of(int turns) const {
        return {turns, std::vector<Arrival>(group_.size(), {whereabouts_.after(turns), terms_.reserve})};
    }

    std::optional<int> barred_from_the_goal() const {
        const Position goal = whereabouts_.after(1);
        for (const Member* member : group_.members) {
            const auto is_there = [&](int turns) { return whereabouts_.after(turns) == goal; };
            if (member->ship.position != goal && member->perils.zone_around(goal) != nullptr &&
                std::ranges::all_of(std::views::iota(1, answer_.max_turns + 1), is_there)) {
                return member->ship.id;
            }
        }
        return std::nullopt;
    }

    bool goal_stands(int from, int to) const { return whereabouts_.after(from) == whereabouts_.after(to); }

    Trial attempt(int turns, const Transits& earlier = {}) {
        const Task task = task_of(turns);
        if (const std::optional<int> far = member_too_far(group_, task)) {
            if (turns == answer_.max_turns) {
                note_obstacle(answer_.obstacle,
                              Obstacle{Obstacle::Kind::TooFar, group_.ship(*far).id, {}, turns});
            }
            return {};
        }
        ++searches_;
        BestMeeting best =
            best_meeting(group_, task, pilot_, earlier, [this]() -> LeastFuel& { return least(); });
        note_obstacle(answer_.obstacle, best.obstacle);
        if (terms_.fixed_fuel && !pilot_.is_brief() && best.trial.all_missing() > 0_kt) {
            short_of_fuel_[turns] = best;
        }
        return std::move(best.trial);
    }

    std::pair<int, Trial> fastest() {
        Trial found;
        const auto try_turns = [&](int turns) {
            const int before = searches_;
            Trial trial = pilot_.is_cancelled() ? Trial{} : attempt(turns);
            if (!trial.plan) {
                return searches_ > before ? Try::Fails : Try::IsTooSoon;
            }
            found = std::move(trial);
            return Try::Works;
        };
        const std::optional<int> turns = fewest_turns_that_work(
            answer_.max_turns, try_turns, [&](int from) { return goal_stands(from, answer_.max_turns); });
        return {turns.value_or(0), std::move(found)};
    }

    void keep(const Trial& trial, int turns) {
        if (!trial.plan) {
            return;
        }
        Option plan = *trial.plan;
        const Task task = task_of(turns);
        has_a_stop_ = has_a_stop_ || plan.trip().taken_on() > 0_kt;
        plan.lower_bound = pilot_.is_brief() ? 0_kt : least().below(plan, task, pilot_, has_a_stop_);
        const int first = answer_.options.empty() ? turns : answer_.options.front().turns();
        list_with_twin(group_.world, std::move(plan),
                       terms_.plain_too ? plainer(group_, task, pilot_, trial) : std::nullopt,
                       whereabouts_.doubts_after(turns), answer_.options);
        if (control_.progress) {
            control_.progress((turns - first + 1.0) / (answer_.max_turns - first + 1));
        }
    }

    /// They tell the player what to bring, and to which ships.
    void list_the_plans_that_lack_fuel() {
        std::vector<Option>& plans = answer_.options;
        for (const auto& [turns, failure] : short_of_fuel_) {
            if (pilot_.is_cancelled() ||
                (!plans.empty() && turns > terms_.last_turn_after(plans.front().turns()))) {
                break;
            }
            const Task task = task_of(turns);
            std::optional<Option> plan = with_the_missing_fuel(group_, task, failure.each_alone);
            if (std::optional<Option> with_help = with_the_missing_fuel(group_, task, failure.trial);
                with_help && (!plan || lacks_much_less(*with_help, *plan))) {
                plan = std::move(with_help);
            }
            if (plan && (plans.empty() || lacks_much_less(*plan, plans.back()))) {
                list_with_twin(group_.world, std::move(*plan), {}, whereabouts_.doubts_after(turns), plans);
            }
        }
    }

    bool is_ruled_out() {
        int turns = answer_.max_turns;
        while (turns > 0 && !pilot_.is_cancelled() && least().rules_out(task_of(turns), pilot_)) {
            --turns;
        }
        return turns == 0;
    }

    const Group& group_;
    const Terms& terms_;
    const SearchControl& control_;
    Whereabouts whereabouts_;
    Pilot pilot_;
    std::optional<LeastFuel> least_;
    Answer answer_;
    std::map<int, BestMeeting> short_of_fuel_; ///< by turns, where a plan that lacks fuel may be listed
    int searches_ = 0;
    bool has_a_stop_ = false; ///< in one of the plans so far
};

} // namespace
} // namespace groups

Answer find_meetings(const World& world, std::vector<int> ship_ids, const Goal& goal, const Terms& terms,
                     const SearchControl& control, groups::FlierModels* models) {
    using namespace groups;
    const Gathering gathering(world, std::move(ship_ids), goal, terms);
    return MeetingFront(gathering.group(), goal, control, models).run();
}

} // namespace warpline
