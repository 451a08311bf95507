#include "base/error.hpp"
#include "groups/estimates.hpp"
#include "groups/galloping.hpp"
#include "groups/least_fuel.hpp"
#include "groups/trial.hpp"
#include "solvers/towing.hpp"
#include "trips/supply.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <deque>

namespace warpline {

namespace groups {
namespace {

/// Without a limit, the search goes on for this many turns after the fastest rescue, and never beyond the
/// next.
constexpr int turns_beyond_fastest_rescue = 4;
constexpr int longest_rescue = 30;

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
    Warp cruising{1};
    for (Warp warp{2}; warp <= member.departure.top_warp; ++warp.value) {
        cruising = per_light_year(warp) <= 1.25 * per_light_year({1}) ? warp : cruising;
    }
    return cruising;
}

/// One way to help, as it is estimated.
struct Option {
    const Member* helper = nullptr;
    Aim helpers_aim;
    Position goal;
    Pairing pairing;
};

class RescueSearch {
public:
    RescueSearch(const World& world, const Ship& stranded, const GroupTerms& terms,
                 const SearchControl& control, bool is_quick)
        : world_(world), stranded_(world, stranded), terms_(terms), pilot_(control), is_quick_(is_quick) {
        stocks_ = group_of(world, {&stranded_}, {}).stocks;
    }

    /// Without a `stock`, with all that its planet has for it.
    void add_helper(const Ship& ship, std::optional<Kilotons> stock = {}) {
        const Member& helper = helpers_.emplace_back(world_, ship);
        paces_.emplace(ship.id, Pace(world_, helper.departure));
        const Planet* planet = world_.space().planet_at(ship.position);
        if (planet != nullptr && planet->owner == world_.game().player && !stocks_.contains(ship.position)) {
            stocks_[ship.position] = stock ? *stock : stock_to_be_had(world_, *planet);
        }
    }

    bool arrives_unaided(const std::vector<Position>& goals, int turns) {
        const Group group = group_with(nullptr);
        return std::any_of(goals.begin(), goals.end(), [&](Position goal) {
            Legs legs{{0, stranded_.ship.position, goal, 0, turns}};
            return pilot_.steer(group, legs, Pilot::Care::Straight) == nullptr &&
                   try_legs(group, {turns, {{goal, terms_.reserve}}}, legs).plan;
        });
    }

    /// Tries the few options that promise the most, and less than `to_beat`.
    std::optional<GroupPlan> best(const std::vector<Position>& goals, int turns, Aid aid,
                                  std::optional<Kilotons> to_beat, int most_compared = 3) {
        std::vector<Option> options;
        for (const Member& helper : helpers_) {
            for (const Position goal : goals) {
                if (const Option option = option_for(helper, goal, turns, aid);
                    option.pairing.cost < out_of_reach) {
                    options.push_back(option);
                }
            }
        }
        std::stable_sort(options.begin(), options.end(),
                         [](const Option& a, const Option& b) { return a.pairing.cost < b.pairing.cost; });
        constexpr std::size_t most_tried = 8;

        options.resize(std::min(options.size(), most_tried));
        std::optional<GroupPlan> found;
        int compared = 0;
        for (const Option& option : options) {
            // The estimate knows nothing of rounding and wells.
            if (to_beat && 0.9 * option.pairing.cost - 2 * turns > to_beat->value) {
                break;
            }
            if (std::optional<GroupPlan> plan = try_option(option, turns);
                plan && (!to_beat || plan->fuel_used < *to_beat)) {
                to_beat = plan->fuel_used;
                found = std::move(plan);
            }
            if ((found && is_quick_) || (to_beat && ++compared == most_compared) || pilot_.is_cancelled()) {
                break;
            }
        }
        return found;
    }

    /// Whether the ship can be there in so many turns, with help or without.
    Try probe(const std::vector<Position>& goals, int turns) {
        const int before = options_tried_;
        if (!pilot_.is_cancelled() && (arrives_unaided(goals, turns) || best(goals, turns, Aid::Tow, {}, 1) ||
                                       best(goals, turns, Aid::Fuel, {}, 1))) {
            return Try::Works;
        }
        return options_tried_ > before ? Try::Fails : Try::IsTooSoon;
    }

    const std::optional<Hindrance>& hindrance() const { return hindrance_; }

private:
    Group group_with(const Member* helper) const {
        Group group{world_, {&stranded_}, {}, terms_.max_risk};
        if (helper != nullptr) {
            group.members.insert(
                helper->ship.id < stranded_.ship.id ? group.members.begin() : group.members.end(), helper);
        }
        for (const Member* member : group.members) {
            if (const auto stock = stocks_.find(member->ship.position); stock != stocks_.end()) {
                group.stocks.insert(*stock);
            }
        }
        return group;
    }

    Traveller traveller(const Member& member, const Member& other, const Aim& aim) const {
        const Position at = member.ship.position;
        const auto stock = stocks_.find(at);
        const Kilotons there = member.ship.fuel + (other.ship.position == at ? other.ship.fuel : 0_kt) +
                               (stock != stocks_.end() ? stock->second : 0_kt);
        return {&member, member.ship.id < other.ship.id ? 0 : 1,
                &member == &stranded_ ? own_pace_ : paces_.at(member.ship.id), aim,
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
    Aim ending_at(const Member& helper, Position at) {
        const std::optional<Position> home = home_from(at);
        if (!home || home == at) {
            return {at, terms_.reserve, true};
        }
        const auto [known, is_new] = ways_home_.try_emplace({helper.ship.id, at});
        if (is_new) {
            Ship ship = at_warp(helper.ship, cruising_warp(helper));
            ship.position = at;
            set_course(ship, {{*home}});
            known->second =
                least_load(world_, Party(world_, ship, helper.changes)).value_or(ship.design.tank + 1_kt);
        }
        return {at, std::max(terms_.reserve, known->second), true};
    }

    /// A tower ends at the goal. A ship that brings fuel flies home or, if that takes longer, stays where it
    /// met the other.
    Option option_for(const Member& helper, Position goal, int turns, Aid aid) {
        const Position start = stranded_.ship.position;
        const Traveller follower = traveller(stranded_, helper, {goal, terms_.reserve});
        const auto with_aim = [&](const Aim& aim) {
            return Option{&helper, aim, goal,
                          best_pairing(world_, traveller(helper, stranded_, aim), follower, turns, aid)};
        };
        const double apart = length(world_.space().way(helper.ship.position, start));
        if (paces_.at(helper.ship.id).burn(1, follower.most_fuel < 1 ? apart : apart / 2, turns - 1) ==
            out_of_reach) {
            return {};
        }
        if (aid == Aid::Tow) {
            return helper.can_tow ? with_aim(ending_at(helper, goal)) : Option{};
        }
        const Option flying_home = with_aim(ending_at(helper, home_from(start).value_or(start)));
        if (flying_home.pairing.cost < out_of_reach) {
            return flying_home;
        }
        Option staying = with_aim(ending_at(helper, start));
        if (staying.pairing.cost < out_of_reach) {
            staying.helpers_aim = ending_at(helper, staying.pairing.at);
        }
        return staying;
    }

    std::optional<GroupPlan> try_option(const Option& option, int turns) {
        ++options_tried_;
        const Group group = group_with(option.helper);
        const Traveller lead = traveller(*option.helper, stranded_, option.helpers_aim);
        const Traveller follower = traveller(stranded_, *option.helper, {option.goal, terms_.reserve});
        Venture venture{turns, {lead.aim, follower.aim}};
        if (lead.index == 1) {
            std::swap(venture.aims[0], venture.aims[1]);
        }
        Legs legs = legs_together(lead, follower, option.pairing, turns);
        if (const Leg* blocked =
                pilot_.steer(group, legs, is_quick_ ? Pilot::Care::Straight : Pilot::Care::GoesRound)) {
            note_hindrance(hindrance_,
                           Hindrance{Hindrance::Kind::NoSafeWay, group.ship(blocked->member).id, {}, turns});
            return std::nullopt;
        }
        Trial trial = try_legs(group, venture, std::move(legs));
        if (!is_quick_) {
            trial = refined(group, venture, pilot_, std::move(trial));
        }
        note_hindrance(hindrance_, trial.hindrance(group, turns));
        if (!trial.plan || (option.pairing.aid == Aid::Fuel && !hands_over_fuel(*trial.plan, lead.index))) {
            return std::nullopt;
        }
        GroupPlan& plan = *trial.plan;
        plan.destination = option.goal;
        plan.helper = option.helper->ship.id;
        plan.by = option.pairing.aid;
        if (!is_quick_) {
            std::unique_ptr<Bounded>& bounded = bounds_[plan.helper];
            if (!bounded) {
                bounded = std::make_unique<Bounded>(group, pilot_);
            }
            plan.lower_bound = bounded->least.below(plan, venture, pilot_);
        }
        return std::move(plan);
    }

    bool hands_over_fuel(const GroupPlan& plan, int helper) const {
        const Ship& ship = stranded_.ship;
        const auto stock = stocks_.find(ship.position);
        bool does =
            plan.ships[1 - helper].ship.fuel > ship.fuel + (stock != stocks_.end() ? stock->second : 0_kt);
        for (int turn = 1; turn < plan.turns(); ++turn) {
            does = does || plan.taken_on(helper, turn) < 0_kt;
        }
        return does;
    }

    struct Bounded {
        Bounded(Group its, Pilot& pilot) : group(std::move(its)), least(group, pilot) {}
        Group group;
        LeastFuel least;
    };

    const World& world_;
    Member stranded_;
    Pace own_pace_{world_, stranded_.departure};
    GroupTerms terms_;
    Pilot pilot_;
    bool is_quick_;
    std::deque<Member> helpers_;
    std::map<int, Pace> paces_;
    std::map<Position, Kilotons> stocks_;
    std::map<Position, std::vector<Position>> homes_;
    std::map<std::pair<int, Position>, Kilotons> ways_home_;
    std::map<int, std::unique_ptr<Bounded>> bounds_;
    std::optional<Hindrance> hindrance_;
    int options_tried_ = 0;
};

} // namespace
} // namespace groups

GroupAnswer find_rescues(const World& world, int ship_id, const std::optional<Goal>& goal,
                         const GroupTerms& terms, const SearchControl& control) {
    using namespace groups;
    const Ship* stranded = find_id(world.game().ships, ship_id);
    if (stranded == nullptr) {
        reject("player {} has no ship {}", world.game().player, ship_id);
    }
    if (goal && bears_on_goal(world, *stranded, *goal)) {
        reject("ship {} cannot be brought to ship {}: it is that ship, or has a say in where it goes",
               ship_id, goal->ship);
    }
    const std::vector<Position> homes = nearest_own_planets(world, stranded->position, 3);
    if (!goal && homes.empty()) {
        reject("no own planet is known to bring ship {} to: name a place", ship_id);
    }
    const Whereabouts whereabouts(world, goal.value_or(Goal{}), limits::group_turns);
    if (goal ? goal->ship == 0 && whereabouts.after(1) == stranded->position
             : homes.front() == stranded->position) {
        return {.verdict = GroupAnswer::Verdict::NotNeeded};
    }

    RescueSearch search(world, *stranded, terms, control, false);
    for (const Ship& ship : world.game().ships) {
        if (ship.id != ship_id && !(goal && bears_on_goal(world, ship, *goal))) {
            search.add_helper(ship);
        }
    }
    GroupAnswer answer{.max_turns = terms.max_turns.value_or(longest_rescue)};
    std::map<Aid, std::optional<Kilotons>> cheapest;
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
            if (std::optional<GroupPlan> plan = search.best(goals, turns, aid, cheapest[aid])) {
                cheapest[aid] = plan->fuel_used;
                plan->doubts.merge(whereabouts.doubts_after(turns));
                answer.plans.push_back(std::move(*plan));
            }
        }
        if (!terms.max_turns && (!answer.plans.empty() || answer.turns_unaided)) {
            answer.max_turns = std::min(answer.max_turns, turns + turns_beyond_fastest_rescue);
        }
    }
    std::stable_sort(answer.plans.begin(), answer.plans.end(), [](const GroupPlan& a, const GroupPlan& b) {
        return std::pair(a.turns(), a.fuel_used) < std::pair(b.turns(), b.fuel_used);
    });
    if (answer.plans.empty() && answer.turns_unaided) {
        answer.verdict = GroupAnswer::Verdict::NotNeeded;
    } else if (answer.plans.empty()) {
        answer.verdict = GroupAnswer::Verdict::GaveUp;
        answer.hindrance = search.hindrance().value_or(Hindrance{.ship = ship_id, .turns = answer.max_turns});
    }
    return answer;
}

std::optional<GroupPlan> quick_rescue(const World& world, const Ship& stranded,
                                      const std::map<int, Kilotons>& helpers) {
    using namespace groups;
    constexpr int most_turns = 12;
    const std::vector<Position> homes = nearest_own_planets(world, stranded.position, 2);
    if (homes.empty() || homes.front() == stranded.position) {
        return std::nullopt;
    }
    RescueSearch search(world, stranded, {}, {}, true);
    for (const auto& [id, stock] : helpers) {
        search.add_helper(*find_id(world.game().ships, id), stock);
    }
    for (int turns = 1; turns <= most_turns && !search.arrives_unaided(homes, turns); ++turns) {
        std::optional<GroupPlan> plan = search.best(homes, turns, Aid::Tow, {});
        std::optional<GroupPlan> by_fuel =
            search.best(homes, turns, Aid::Fuel, plan ? std::optional(plan->fuel_used) : std::nullopt);
        if (plan || by_fuel) {
            return by_fuel ? std::move(by_fuel) : std::move(plan);
        }
    }
    return std::nullopt;
}

} // namespace warpline
