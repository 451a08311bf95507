#include "advice/group_advice.hpp"

#include "advice/appraising.hpp"
#include "advice/conditions.hpp"
#include "advice/recommending.hpp"
#include "advice/risk.hpp"
#include "advice/route_scout.hpp"
#include "groups/flier_models.hpp"
#include "groups/groups.hpp"

namespace warpline {
namespace {

/// Settles the limits of risk by brief searches, as a RouteScout does for one ship. The fuel and the way on
/// need none, since the sharing of fuel gives each ship what it can.
class GroupAdviser {
public:
    using Search = std::function<Answer(const Terms&, const SearchControl&)>;

    GroupAdviser(const World& world, std::set<int> asked, const Wishes& wishes, const SearchControl& control,
                 Search search)
        : world_(world), asked_(std::move(asked)), wishes_(wishes), control_(control),
          search_(std::move(search)), in_force_(wishes.terms) {
        in_force_.keeps_way_on = in_force_.keeps_way_on && !world.settings().unlimited_fuel;
        in_force_.fixed_fuel = in_force_.plain_too = !wishes.least_fuel;
        in_force_.max_risk = in_force_.max_risk < 1 ? in_force_.max_risk : std::nullopt;
    }

    /// The bare optimum has no terms to be settled.
    bool has_open_terms() const {
        return !wishes_.least_fuel || wishes_.terms.keeps_way_on || !wishes_.terms.max_risk;
    }

    const std::vector<Option>& finds() const { return finds_; }

    /// `meeting_place` is where each ship gets by itself, so that each can have a limit of its own.
    void look_around(const Whereabouts* meeting_place) {
        look_out_for_mines(meeting_place);
        if (const Option* best = best_of(finds_, wishes_);
            best != nullptr && best->may_fail && !wishes_.least_fuel) {
            const std::size_t known = finds_.size();
            Terms surer = surer_than(*best, in_force_);
            surer.max_turns = std::min(*surer.max_turns, limits::group_turns);
            look(surer);
            forget_bounds(std::span(finds_).subspan(known));
        }
    }

    Answer answer_with(std::vector<Option> others, bool in_full) {
        Answer answer = in_full ? searched(in_force_, control_) : Answer{.verdict = Verdict::GaveUp};
        others.insert(others.end(), finds_.begin(), finds_.end());
        recommend(answer, std::move(others), world_, wishes_, asked_);
        answer.turns_unaided = answer.turns_unaided ? answer.turns_unaided : turns_unaided_;
        if (in_full && answer.options.empty() && answer.verdict != Verdict::NotNeeded) {
            answer.nearest = nearest_beyond_the_wishes();
        }
        return answer;
    }

private:
    void look_out_for_mines(const Whereabouts* meeting_place) {
        const std::optional<Option> reckless = look(in_force_);
        if (!reckless || wishes_.terms.max_risk) {
            return;
        }
        Terms careful = in_force_;
        careful.max_turns = std::min(in_force_.max_turns.value_or(limits::group_turns),
                                     reckless->turns() + turns_given_for_safety);
        careful.max_risk = 0;
        if (reckless->mine_risk() > 0 && !look(careful)) {
            if (meeting_place != nullptr) {
                limit_each_ship(careful, *reckless, meeting_place->after(*careful.max_turns));
            } else {
                careful.max_risk = risk_as_good_as(least_risk_within(careful, reckless->mine_risk()));
            }
        }
        in_force_.max_risk = careful.max_risk;
        in_force_.risk_by_ship = careful.risk_by_ship;
        if (const Option* best = best_of(finds_, wishes_);
            best != nullptr && careful.max_risk == 0 && careful.risk_by_ship.empty()) {
            careful.shuns_cleared_mines = true;
            careful.max_turns = std::min(*careful.max_turns, best->turns() + turns_given_to_be_sure);
            in_force_.shuns_cleared_mines = !best->counts_on_clearing() || look(careful);
        }
    }

    Answer searched(const Terms& terms, const SearchControl& control) {
        Answer answer = search_(terms, control);
        for (Option& plan : answer.options) {
            appraise(plan, world_, account_ ? *account_ : account_.emplace(world_, asked_),
                     terms.keeps_way_on);
        }
        return answer;
    }

    std::vector<Option> briefly(Terms terms) {
        terms.more_turns = turns_given_for_safety;
        Answer answer = searched(terms, {control_.node_budget, {}, control_.cancelled, {}, true});
        turns_unaided_ = answer.turns_unaided;
        return std::move(answer.options);
    }

    /// The fastest that keeps the way on as well as any.
    std::optional<Option> look(const Terms& terms) {
        const std::vector<Option> plans = briefly(terms);
        finds_.insert(finds_.end(), plans.begin(), plans.end());
        const Option* best = best_of(plans, {{.max_risk = 1}, wishes_.least_fuel});
        return best != nullptr ? std::optional(*best) : std::nullopt;
    }

    double least_risk_within(Terms terms, double known) {
        return least_risk(known, [&](double limit) {
            terms.max_risk = limit;
            const std::optional<Option> plan = limit > 0 ? look(terms) : std::nullopt;
            return plan ? std::optional(plan->mine_risk()) : std::nullopt;
        });
    }

    void limit_each_ship(Terms& terms, const Option& reckless, Position place) {
        std::map<int, double> as_they_are;
        for (const auto& [id, trip] : reckless.trips) {
            if (trip.mine_risk() > 0) {
                Ship ship = *find_id(world_.game().ships, id);
                if (reckless.proposal.ships.at(id).orders.mission != ship.orders.mission) {
                    ship.orders.set_mission(Mission::Other);
                }
                RouteScout scout(world_, ship, {{.destination = place}, wishes_.least_fuel}, control_);
                terms.risk_by_ship[id] =
                    risk_as_good_as(scout.least_risk_within(terms.max_turns, trip.mine_risk()));
                as_they_are[id] = risk_as_good_as(trip.mine_risk());
            }
        }
        if (!look(terms)) {
            terms.risk_by_ship = as_they_are;
        }
    }

    /// Drops one of the player's own conditions at a time.
    std::optional<Option> nearest_beyond_the_wishes() {
        for (auto [term, terms] : without_each_condition(in_force_)) {
            if (std::optional<Option> plan = look(terms)) {
                if (term == Term::Mines) {
                    terms.max_turns = terms.max_turns.value_or(
                        std::min(limits::group_turns, plan->turns() + turns_given_for_safety));
                    least_risk_within(terms, plan->mine_risk());
                    plan = *std::ranges::min_element(finds_, {}, &Option::mine_risk);
                }
                plan->unmet = term;
                return plan;
            }
        }
        return std::nullopt;
    }

    const World& world_;
    std::set<int> asked_;
    Wishes wishes_;
    const SearchControl& control_;
    Search search_;
    Terms in_force_;
    std::optional<FuelAccount> account_; ///< once a search has checked the ships
    std::vector<Option> finds_;
    std::optional<int> turns_unaided_;
};

Answer without_needless_help(Answer answer, const Wishes& wishes) {
    const Option* best = answer.recommended ? &answer.options[*answer.recommended]
                         : answer.nearest   ? &*answer.nearest
                                            : nullptr;
    if (best != nullptr && !wishes.least_fuel && answer.turns_unaided &&
        *answer.turns_unaided <= best->turns()) {
        answer.verdict = Verdict::NotNeeded;
        answer.recommended.reset();
        answer.nearest.reset();
    }
    return answer;
}

} // namespace

Answer advise_meeting(const World& world, const std::vector<int>& ship_ids, const Goal& goal,
                      const Wishes& wishes, const SearchControl& control, const FirstAdvice& first) {
    groups::FlierModels models;
    GroupAdviser adviser(world, {ship_ids.begin(), ship_ids.end()}, wishes, control,
                         [&](const Terms& terms, const SearchControl& its_control) {
                             return find_meetings(world, ship_ids, goal, terms, its_control, &models);
                         });
    if (adviser.has_open_terms()) {
        const Whereabouts place(world, goal, limits::group_turns);
        adviser.look_around(&place);
        if (first) {
            first(adviser.answer_with({}, false));
        }
    }
    return adviser.answer_with({}, true);
}

Answer advise_convoy(const World& world, const std::vector<int>& ship_ids, const Wishes& wishes,
                     const SearchControl& control) {
    GroupAdviser adviser(world, {ship_ids.begin(), ship_ids.end()}, wishes, control,
                         [&](const Terms& terms, const SearchControl& its_control) {
                             return find_convoys(world, ship_ids, terms, its_control);
                         });
    if (adviser.has_open_terms()) {
        adviser.look_around(nullptr);
    }
    return adviser.answer_with({}, true);
}

Answer advise_rescue(const World& world, int ship_id, const std::optional<Goal>& goal, const Wishes& wishes,
                     const SearchControl& control, const FirstAdvice& first) {
    groups::FlierModels models;
    const auto by = [&](Helpers helpers) {
        return GroupAdviser(world, {ship_id}, wishes, control,
                            [&, helpers](const Terms& terms, const SearchControl& its_control) {
                                return find_rescues(world, ship_id, goal, terms, its_control, helpers,
                                                    &models);
                            });
    };
    GroupAdviser by_any = by(Helpers::Any);
    GroupAdviser by_idle = by(Helpers::Idle);
    by_any.look_around(nullptr);
    if (std::ranges::any_of(by_any.finds(), &Option::has_a_busy_helper)) {
        by_idle.look_around(nullptr);
    }
    if (first) {
        first(without_needless_help(by_any.answer_with(by_idle.finds(), false), wishes));
    }
    return without_needless_help(by_any.answer_with(by_idle.finds(), true), wishes);
}

} // namespace warpline
