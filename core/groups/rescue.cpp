#include "base/error.hpp"
#include "groups/estimates.hpp"
#include "groups/fewest_turns.hpp"
#include "groups/least_fuel.hpp"
#include "groups/trial.hpp"
#include "solvers/towing.hpp"
#include "trips/alarm.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <algorithm>
#include <deque>

namespace warpline {

namespace groups {
namespace {

// These two hold where the player sets no limit.
constexpr int turns_beyond_fastest_rescue = 4;
constexpr int longest_rescue = 30;

/// So that a rescue is answered within a second.
constexpr std::int64_t nodes_for_rescue_stops = 2'500'000;

// The nearest own planets that a ship may be brought to.
constexpr std::size_t most_homes = 3;
constexpr std::size_t most_homes_if_quick = 2;

std::vector<Position> nearest_own_planets(const World& world, Position from, std::size_t most) {
    std::vector<Position> places;
    for (const Planet& planet : world.game().planets) {
        if (planet.owner == world.game().player) {
            places.push_back(planet.position);
        }
    }
    const auto last = places.begin() + static_cast<std::ptrdiff_t>(std::min(most, places.size()));
    std::partial_sort(places.begin(), last, places.end(), [&](Position a, Position b) {
        return std::pair(squared_length(world.space().way(from, a)), a) <
               std::pair(squared_length(world.space().way(from, b)), b);
    });
    return {places.begin(), last};
}

/// The highest at which a light year costs little more than at any.
Warp cruising_warp(const Member& member) {
    const auto per_light_year = [&](Warp warp) {
        return static_cast<double>(member.departure.factors.at(warp)) / (warp.value * warp.value);
    };
    constexpr double little_more = 1.25;
    Warp cruising{1};
    for (Warp warp{2}; warp <= member.departure.top_warp; ++warp.value) {
        cruising = per_light_year(warp) <= little_more * per_light_year({1}) ? warp : cruising;
    }
    return cruising;
}

/// One way to help, as it is estimated.
struct Candidate {
    const Member* helper = nullptr;
    Arrival helpers_arrival;
    Position goal;
    Pairing pairing;
};

/// A candidate that works.
struct Rescue {
    const Group* group = nullptr;
    Task task;
    Trial trial;

    /// Less is better.
    std::pair<int, Kilotons> rank() const { return {trial.without_way_on, trial.plan->cost}; }
};

class RescueSearch {
    using Rank = std::optional<std::pair<int, Kilotons>>;

public:
    RescueSearch(const World& world, const FuelAccount& account, const Ship& stranded, const Terms& terms,
                 const SearchControl& control, bool is_quick, FlierModels* models = nullptr)
        : world_(world), account_(account),
          stranded_(world, stranded, account,
                    terms.fixed_fuel ? Member::Keeps::DutiesAndTow : Member::Keeps::Nothing),
          terms_(terms), pilot_(control, nodes_for_rescue_stops, models), is_quick_(is_quick) {}

    void add_helper(const Ship& ship) {
        const Member& helper = helpers_.emplace_back(
            world_, ship, account_, terms_.fixed_fuel ? Member::Keeps::Duties : Member::Keeps::Nothing);
        paces_.emplace(ship.id, Pace(world_, helper.departure));
    }

    bool arrives_unaided(const std::vector<Position>& goals, int turns) {
        const Group& group = group_with(nullptr);
        return std::any_of(goals.begin(), goals.end(), [&](Position goal) {
            Transits transits{{0, stranded_.ship.position, goal, 0, turns}};
            return pilot_.steer(group, transits, Pilot::Steers::Straight) == nullptr &&
                   try_transits(group, {turns, {{goal, terms_.reserve}}}, transits).plan;
        });
    }

    /// Tries the few candidates that promise the most, and less than `to_beat`.
    std::optional<Rescue> best(const std::vector<Position>& goals, int turns, Aid aid, Rank to_beat,
                               int most_compared = 3) {
        std::optional<Rescue> found;
        int compared = 0;
        for (const Candidate& candidate : most_promising(goals, turns, aid)) {
            // The estimate knows nothing of wells, nor of the kiloton that each of two ships may save by
            // rounding.
            constexpr double share_left_by_wells = 0.9;
            if (to_beat && to_beat->first == 0 &&
                share_left_by_wells * candidate.pairing.cost - 2 * turns > to_beat->second.value) {
                break;
            }
            if (std::optional<Rescue> rescue = try_candidate(candidate, turns, !to_beat);
                rescue && (!to_beat || rescue->rank() < *to_beat)) {
                to_beat = rescue->rank();
                found = std::move(rescue);
            }
            if ((found && is_quick_) || (to_beat && ++compared == most_compared) || pilot_.is_cancelled()) {
                break;
            }
        }
        return found;
    }

    /// Whether the ship can be there in so many turns, with help or without.
    Try probe(const std::vector<Position>& goals, int turns) {
        const int before = candidates_tried_;
        if (!pilot_.is_cancelled() && (arrives_unaided(goals, turns) || best(goals, turns, Aid::Tow, {}, 1) ||
                                       best(goals, turns, Aid::Fuel, {}, 1))) {
            return Try::Works;
        }
        return candidates_tried_ > before ? Try::Fails : Try::IsTooSoon;
    }

    void list(const Rescue& rescue, Doubts doubts_of_goal, std::vector<Option>& options) {
        Option plan = *rescue.trial.plan;
        if (!pilot_.is_brief()) {
            LeastFuel& least = bounds_.try_emplace(plan.helper, *rescue.group, pilot_).first->second;
            plan.lower_bound = least.below(plan, rescue.task, pilot_);
        }
        list_with_twin(world_, std::move(plan),
                       terms_.plain_too ? plainer(*rescue.group, rescue.task, pilot_, rescue.trial)
                                        : std::nullopt,
                       std::move(doubts_of_goal), options);
    }

    Obstacle obstacle(int turns) {
        note_obstacle(obstacle_, doom_of(group_with(nullptr), 0));
        return obstacle_.value_or(Obstacle{.ship = stranded_.ship.id, .turns = turns});
    }

private:
    /// Whether a helper's arrival has what it must keep, or only the terms' reserve.
    enum class Reserve { Least, Own };

    /// What a helper must keep takes long to work out and only adds to its cost, so most are out before that.
    std::vector<Candidate> most_promising(const std::vector<Position>& goals, int turns, Aid aid) {
        const auto cost_of = [](const Candidate& candidate) { return candidate.pairing.cost; };
        std::vector<Candidate> at_best;
        for (const Member& helper : helpers_) {
            for (const Position goal : goals) {
                if (const Candidate candidate = candidate_for(helper, goal, turns, aid, Reserve::Least);
                    cost_of(candidate) < out_of_reach) {
                    at_best.push_back(candidate);
                }
            }
        }
        std::ranges::stable_sort(at_best, {}, cost_of);
        constexpr std::size_t most_tried = 8;
        std::vector<Candidate> chosen;
        for (const Candidate& hope : at_best) {
            if (chosen.size() == most_tried && cost_of(hope) >= cost_of(chosen.back())) {
                break;
            }
            const Candidate candidate = candidate_for(*hope.helper, hope.goal, turns, aid, Reserve::Own);
            chosen.insert(std::ranges::upper_bound(chosen, cost_of(candidate), {}, cost_of), candidate);
            chosen.resize(std::min(chosen.size(), most_tried));
        }
        return chosen;
    }

    /// A ship that gives the stranded one fuel is its helper, so only a helper elsewhere borrows from those
    /// alongside.
    const Group& group_with(const Member* helper) {
        if (!groups_.contains(helper)) {
            std::vector members{&std::as_const(stranded_)};
            std::vector<const Member*> borrowers;
            if (helper != nullptr) {
                members.push_back(helper);
            }
            if (helper != nullptr && helper->ship.position != stranded_.ship.position && !is_quick_) {
                borrowers.push_back(helper);
            }
            groups_.emplace(helper, group_of(world_, account_, terms_, members, borrowers));
        }
        return groups_.at(helper);
    }

    Traveller traveller(const Member& member, const Member& other, const Arrival& arrival) {
        const Kilotons there =
            group_with(&member == &stranded_ ? &other : &member).fuel_at(member.ship.position);
        return {&member, member.ship.id < other.ship.id ? 0 : 1,
                &member == &stranded_ ? own_pace_ : paces_.at(member.ship.id), arrival,
                static_cast<double>(std::min(there, member.ship.design.tank).value)};
    }

    std::optional<Position> home_from(Position at) {
        const auto [known, is_new] = homes_.try_emplace(at);
        if (is_new) {
            known->second = nearest_own_planets(world_, at, 1);
        }
        return known->second.empty() ? std::nullopt : std::optional(known->second.front());
    }

    /// A helper that ends there keeps what it takes to cruise to an own planet.
    Arrival ending_at(const Member& helper, Position at, Reserve reserve) {
        const std::optional<Position> home = reserve == Reserve::Own ? home_from(at) : std::nullopt;
        if (!home || home == at) {
            return {at, terms_.reserve, true};
        }
        const auto [known, is_new] = ways_home_.try_emplace({helper.ship.id, at});
        if (is_new) {
            Ship ship = at_warp(helper.ship, cruising_warp(helper));
            ship.position = at;
            set_waypoints(ship, {{*home}});
            known->second =
                least_load(world_, Party(world_, ship, helper.changes)).value_or(ship.design.tank + 1_kt);
        }
        return {at, std::max(terms_.reserve, known->second), true};
    }

    /// A ship that gives fuel away keeps its own way on, whatever the other lacks.
    Arrival after_giving(const Member& helper, Position at, Reserve reserve) {
        Arrival arrival = ending_at(helper, at, reserve);
        if (reserve == Reserve::Own) {
            const int index = helper.ship.id < stranded_.ship.id ? 0 : 1;
            arrival.reserve = std::max(arrival.reserve, group_with(&helper).wanted_at(index, at));
        }
        return arrival;
    }

    /// A tower ends at the goal. A ship that brings fuel flies home or, if that takes longer, stays where it
    /// met the other.
    Candidate candidate_for(const Member& helper, Position goal, int turns, Aid aid, Reserve reserve) {
        const Position start = stranded_.ship.position;
        const double apart = length(world_.space().way(helper.ship.position, start));
        if (paces_.at(helper.ship.id).burn(1, apart / 2, turns - 1) == out_of_reach) {
            return {};
        }
        const Traveller follower = traveller(stranded_, helper, {goal, terms_.reserve});
        const auto with_arrival = [&](const Arrival& arrival) {
            return Candidate{
                &helper, arrival, goal,
                best_pairing(world_, traveller(helper, stranded_, arrival), follower, turns, aid)};
        };
        if (follower.most_fuel < 1 && paces_.at(helper.ship.id).burn(1, apart, turns - 1) == out_of_reach) {
            return {};
        }
        if (aid == Aid::Tow) {
            return helper.may_tow() ? with_arrival(ending_at(helper, goal, reserve)) : Candidate{};
        }
        const Candidate flying_home =
            with_arrival(after_giving(helper, home_from(start).value_or(start), reserve));
        if (flying_home.pairing.cost < out_of_reach) {
            return flying_home;
        }
        Candidate staying = with_arrival(after_giving(helper, start, reserve));
        if (staying.pairing.cost < out_of_reach) {
            staying.helpers_arrival = after_giving(helper, staying.pairing.at, reserve);
        }
        return staying;
    }

    std::optional<Rescue> try_candidate(const Candidate& candidate, int turns, bool may_stop) {
        ++candidates_tried_;
        const Group& group = group_with(candidate.helper);
        const Traveller lead = traveller(*candidate.helper, stranded_, candidate.helpers_arrival);
        const Traveller follower = traveller(stranded_, *candidate.helper, {candidate.goal, terms_.reserve});
        Task task{turns, {lead.arrival, follower.arrival}};
        if (lead.index == 1) {
            std::swap(task.arrivals[0], task.arrivals[1]);
        }
        Transits transits = transits_together(lead, follower, candidate.pairing, turns);
        if (const Transit* blocked = pilot_.steer(
                group, transits, is_quick_ ? Pilot::Steers::Straight : Pilot::Steers::GoesRound)) {
            note_obstacle(obstacle_,
                          Obstacle{Obstacle::Kind::NoSafeWay, group.ship(blocked->member).id, {}, turns});
            return std::nullopt;
        }
        Trial trial = try_transits(group, task, std::move(transits));
        if (!is_quick_) {
            trial = refined(group, task, pilot_, std::move(trial));
        }
        if (!is_quick_ && may_stop) {
            trial = refuelled(group, task, pilot_, std::move(trial));
        }
        note_obstacle(obstacle_, trial.obstacle(group, turns));
        if (!trial.plan ||
            (candidate.pairing.aid == Aid::Fuel && !gets_fuel_from(candidate.helper->ship.id, *trial.plan))) {
            return std::nullopt;
        }
        Option& plan = *trial.plan;
        plan.subject = stranded_.ship.id;
        plan.helper = candidate.helper->ship.id;
        plan.by = candidate.pairing.aid;
        plan.proposal.called_on = {plan.helper};
        return Rescue{&group, std::move(task), std::move(trial)};
    }

    bool gets_fuel_from(int helper, const Option& plan) const {
        const Ship& stranded = plan.proposal.ships.at(stranded_.ship.id);
        return std::ranges::any_of(stranded.course.value().steps, [&](const Step& step) {
            return std::ranges::find(step.handovers, helper, &Handover::other_ship) != step.handovers.end();
        });
    }

    const World& world_;
    const FuelAccount& account_;
    Member stranded_;
    Pace own_pace_{world_, stranded_.departure};
    Terms terms_;
    Pilot pilot_;
    bool is_quick_;
    std::deque<Member> helpers_;
    std::map<int, Pace> paces_;
    std::map<const Member*, Group> groups_; ///< by helper
    std::map<Position, std::vector<Position>> homes_;
    std::map<std::pair<int, Position>, Kilotons> ways_home_;
    std::map<int, LeastFuel> bounds_; ///< by helper
    std::optional<Obstacle> obstacle_;
    int candidates_tried_ = 0;
};

} // namespace
} // namespace groups

Answer find_rescues(const World& world, int ship_id, const std::optional<Goal>& goal, const Terms& terms,
                    const SearchControl& control, Helpers helpers, groups::FlierModels* models) {
    using namespace groups;
    const Ship* stranded = find_id(world.game().ships, ship_id);
    if (stranded == nullptr) {
        reject("player {} has no ship {}", world.game().player, ship_id);
    }
    if (goal && bears_on_goal(world, *stranded, *goal)) {
        reject("ship {} cannot be brought to ship {}: it is that ship, or has a say in where it goes",
               ship_id, goal->ship);
    }
    const std::vector<Position> homes = nearest_own_planets(world, stranded->position, most_homes);
    if (!goal && homes.empty()) {
        reject("no own planet is known to bring ship {} to: name a place", ship_id);
    }
    const Whereabouts whereabouts(world, goal.value_or(Goal{}), limits::group_turns);
    if (goal ? goal->ship == 0 && whereabouts.after(1) == stranded->position
             : homes.front() == stranded->position) {
        return {.verdict = Verdict::NotNeeded};
    }

    const FuelAccount account(world, {ship_id});
    RescueSearch search(world, account, *stranded, terms, control, false, models);
    for (const Ship& ship : world.game().ships) {
        if (ship.id != ship_id && !(goal && bears_on_goal(world, ship, *goal)) &&
            (helpers == Helpers::Any || !is_busy(world, ship))) {
            search.add_helper(ship);
        }
    }
    const std::optional<Position> home_with_fuel =
        terms.keeps_way_on && !goal ? account.way_on(*stranded, stranded->position).home : std::nullopt;

    Answer answer{.max_turns = terms.max_turns.value_or(longest_rescue)};
    std::map<Aid, std::optional<std::pair<int, Kilotons>>> to_beat;
    const auto goals_after = [&](int turns) { return goal ? std::vector{whereabouts.after(turns)} : homes; };
    const std::optional<int> fewest = fewest_turns_that_work(
        answer.max_turns, [&](int turns) { return search.probe(goals_after(turns), turns); },
        [&](int turns) { return goals_after(turns) == goals_after(answer.max_turns); });
    for (int turns = fewest.value_or(answer.max_turns + 1);
         turns <= answer.max_turns && !(control.cancelled && control.cancelled()); ++turns) {
        const std::vector<Position> goals = goals_after(turns);
        if (!answer.turns_unaided && search.arrives_unaided(goals, turns)) {
            answer.turns_unaided = turns;
        }
        for (const Aid aid : {Aid::Fuel, Aid::Tow}) {
            std::optional<Rescue> rescue = search.best(goals, turns, aid, to_beat[aid]);
            to_beat[aid] = rescue ? rescue->rank() : to_beat[aid];
            // The nearest planets may be dry, and leave the ship as stuck as it was.
            if (std::optional<Rescue> home = home_with_fuel && (!to_beat[aid] || to_beat[aid]->first > 0)
                                                 ? search.best({*home_with_fuel}, turns, aid, to_beat[aid])
                                                 : std::nullopt) {
                to_beat[aid] = home->rank();
                rescue = std::move(home);
            }
            if (rescue) {
                search.list(*rescue, whereabouts.doubts_after(turns), answer.options);
            }
        }
        if (!answer.options.empty() || answer.turns_unaided) {
            answer.max_turns =
                std::min(answer.max_turns, terms.last_turn_after(turns, turns_beyond_fastest_rescue));
        }
    }
    std::stable_sort(answer.options.begin(), answer.options.end(), [](const Option& a, const Option& b) {
        return std::pair(a.turns(), a.cost) < std::pair(b.turns(), b.cost);
    });
    if (answer.options.empty() && answer.turns_unaided) {
        answer.verdict = Verdict::NotNeeded;
    } else if (answer.options.empty()) {
        answer.verdict = Verdict::GaveUp;
        answer.obstacle = search.obstacle(answer.max_turns);
    }
    return answer;
}

bool is_busy(const World& world, const Ship& ship) {
    const auto counts_on_it = [&](const Ship& other) {
        return (other.orders.mission == Mission::Tow && other.orders.target == ship.id) ||
               (other.id != ship.id && chunnel_mate_id(other) == ship.id);
    };
    return ship.course || ship.orders.has_target() ||
           (ship.orders.warp.value > 0 && ship.destination() != ship.position) ||
           find_id(world.game().ships, chunnel_mate_id(ship)) != nullptr ||
           std::ranges::any_of(world.game().ships, counts_on_it);
}

std::optional<Option> quick_rescue(const World& world, const Ship& stranded,
                                   std::span<const Ship* const> helpers, const FuelAccount& account,
                                   RescueCourses courses) {
    using namespace groups;
    constexpr int most_turns = 12;
    const std::vector<Position> homes = nearest_own_planets(world, stranded.position, most_homes_if_quick);
    if (homes.empty() || homes.front() == stranded.position) {
        return std::nullopt;
    }
    const SearchControl control{.is_brief = courses == RescueCourses::Any};
    RescueSearch search(world, account, stranded,
                        {.fixed_fuel = true, .max_risk = grave_chance, .keeps_way_on = true}, control,
                        courses == RescueCourses::Straight);
    for (const Ship* helper : helpers) {
        search.add_helper(*helper);
    }
    for (int turns = 1; turns <= most_turns && !search.arrives_unaided(homes, turns); ++turns) {
        std::optional<Rescue> by_fuel = search.best(homes, turns, Aid::Fuel, {}, 1);
        if (std::optional<Rescue> best =
                by_fuel ? std::move(by_fuel) : search.best(homes, turns, Aid::Tow, {}, 1)) {
            play_option(world, *best->trial.plan);
            return std::move(best->trial.plan);
        }
    }
    return std::nullopt;
}

} // namespace warpline
