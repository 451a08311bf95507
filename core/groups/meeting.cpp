#include "base/error.hpp"
#include "groups/estimates.hpp"
#include "groups/galloping.hpp"
#include "groups/least_fuel.hpp"
#include "groups/trial.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace warpline {

namespace groups {
namespace {

/// The plans of one number of turns.
class MeetingSearch {
public:
    MeetingSearch(const Group& group, const Venture& venture, Pilot& pilot)
        : group_(group), venture_(venture), pilot_(pilot) {
        for (int member = 0; member < group.size(); ++member) {
            const Ship& ship = group.ship(member);
            travellers_.push_back(
                {group.members[member], member, Pace(group.world, group.members[member]->departure),
                 venture.aims[member],
                 static_cast<double>(std::min(ship.design.tank, group.fuel_at(ship.position)).value)});
        }
    }

    /// A member that no engine of the group gets there in time.
    std::optional<int> too_far() const {
        for (const Traveller& each : travellers_) {
            const double distance =
                length(group_.world.space().way(each.member->ship.position, each.aim.goal));
            if (std::none_of(travellers_.begin(), travellers_.end(), [&](const Traveller& flier) {
                    return (&flier == &each || flier.member->can_tow) &&
                           flier.pace.burn(1, distance, venture_.turns) < out_of_reach;
                })) {
                return each.index;
            }
        }
        return std::nullopt;
    }

    /// `earlier` are the legs of the plan with a turn less.
    Trial run(const Legs& earlier, LeastFuel& least) {
        consider(legs_for({}), Pilot::Care::OneWarp);
        const std::optional<Kilotons> at_constant_warps =
            best_.plan ? std::optional(best_.plan->fuel_used) : std::nullopt;
        consider(legs_for({}));
        if (venture_.turns == 1) {
            consider_tows(least.in_one_turn(venture_, pilot_, true).tows.taken);
        }
        pair_up();
        for (const bool shares_the_rest : {true, false}) {
            if (!best_.plan && best_.all_missing() > 0_kt) {
                ration(shares_the_rest);
                pair_up();
            }
        }
        if (group_.size() == 1) {
            consider_the_route();
        } else if (group_.size() == 2) {
            consider_both_pairings();
        }
        if (group_.size() > 2) {
            best_ = refined(group_, venture_, pilot_, std::move(best_));
        }
        if (!earlier.empty()) {
            keep_if_better(try_legs(group_, venture_, a_turn_later(earlier)));
        }
        if (best_.plan) {
            best_.plan->at_constant_warps = at_constant_warps;
        }
        note_hindrance(hindrance_, blaming_the_needy(best_.hindrance(group_, venture_.turns)));
        return std::move(best_);
    }

    const std::optional<Hindrance>& hindrance() const { return hindrance_; }

private:
    using Pairings = std::map<std::pair<int, int>, Pairing>;

    static Legs a_turn_later(Legs legs) {
        for (Leg& leg : legs) {
            ++(leg.first_turn == 0 ? leg.turns : leg.first_turn);
        }
        return legs;
    }

    /// A pair's shortage shows in either ship, but is that of the one that cannot do without the other.
    std::optional<Hindrance> blaming_the_needy(std::optional<Hindrance> hindrance) const {
        const auto gets_there_alone = [&](int member) {
            return cost_alone(group_.world.space(), travellers_[member], venture_.turns) <=
                   travellers_[member].most_fuel;
        };
        for (auto leg = best_.legs.begin();
             hindrance && hindrance->kind == Hindrance::Kind::Short && leg != best_.legs.end(); ++leg) {
            const auto partner = std::find_if(best_.legs.begin(), best_.legs.end(), [&](const Leg& other) {
                return other.to == leg->to && other.to != venture_.aims.front().goal &&
                       !gets_there_alone(other.member);
            });
            if (group_.ship(leg->member).id == hindrance->ship && gets_there_alone(leg->member) &&
                partner != best_.legs.end()) {
                hindrance->ship = group_.ship(partner->member).id;
            }
        }
        return hindrance;
    }

    void keep_if_better(Trial trial) {
        if (trial.is_better_than(best_)) {
            best_ = std::move(trial);
        }
    }

    /// Returns the member that has no course, if there is one.
    std::optional<int> consider(Legs legs, Pilot::Care care = Pilot::Care::GoesRound) {
        if (const Leg* blocked = pilot_.steer(group_, legs, care)) {
            if (care == Pilot::Care::GoesRound &&
                cost_alone(group_.world.space(), travellers_[blocked->member], venture_.turns) <
                    out_of_reach) {
                note_hindrance(hindrance_, Hindrance{Hindrance::Kind::NoSafeWay,
                                                     group_.ship(blocked->member).id,
                                                     {},
                                                     venture_.turns});
            }
            return blocked->member;
        }
        Trial trial = try_legs(group_, venture_, std::move(legs));
        // Between two ships the rounding can outweigh all else, and there is time to look.
        keep_if_better(group_.size() == 2 && care == Pilot::Care::GoesRound
                           ? refined(group_, venture_, pilot_, std::move(trial))
                           : std::move(trial));
        return std::nullopt;
    }

    /// A ship that is short of fuel waits for a pair that meets at its place.
    Legs legs_for(const Pairings& pairings) const {
        Legs legs;
        std::set<int> paired;
        std::map<Position, int> visits;
        for (const auto& [ships, pairing] : pairings) {
            const Legs theirs =
                legs_together(travellers_[ships.first], travellers_[ships.second], pairing, venture_.turns);
            legs.insert(legs.end(), theirs.begin(), theirs.end());
            paired.insert({ships.first, ships.second});
            visits[pairing.at] = std::max(visits[pairing.at], pairing.turn);
        }
        for (const Traveller& each : travellers_) {
            if (!paired.contains(each.index)) {
                Leg& leg = legs.emplace_back(leg_alone(each, venture_.turns));
                leg.turns -= leg.first_turn = rationed_.contains(each.index) ? visits[leg.from] : 0;
            }
        }
        return legs;
    }

    void consider_tows(const std::vector<Offer>& tows) {
        Pairings pairings;
        for (const Offer& tow : tows) {
            pairings[{tow.lead, tow.follower}] = {group_.ship(tow.lead).position};
        }
        consider(legs_for(pairings));
    }

    Pairing pairing_of(int lead, int follower, Aid aid) const {
        return best_pairing(group_.world, travellers_[lead], travellers_[follower], venture_.turns, aid);
    }

    void consider_the_route() {
        Leg leg = leg_alone(travellers_.front(), venture_.turns);
        for (const routing::Finding& finding : pilot_.front_of(group_, venture_).found) {
            if (finding.course.turns() <= leg.turns) {
                leg.course = finding.course.steering;
            }
        }
        if (!leg.course.empty() && leg.from != leg.to) {
            keep_if_better(try_legs(group_, venture_, {leg}));
        }
    }

    void consider_both_pairings() {
        for (const int lead : {0, 1}) {
            if (const Pairing pairing = pairing_of(lead, 1 - lead, Aid::Tow); pairing.cost < out_of_reach) {
                consider(legs_for({{{lead, 1 - lead}, pairing}}));
            }
        }
    }

    /// Tries the pairs that promise the most. One that has no course gives way to the next best.
    void pair_up() {
        constexpr double hopeless = 1e7;
        std::vector<double> alone;
        alone.reserve(travellers_.size());
        for (const Traveller& each : travellers_) {
            alone.push_back(std::min(hopeless, cost_alone(group_.world.space(), each, venture_.turns)));
        }
        Pairings possible;
        for (int lead = 0; lead < group_.size(); ++lead) {
            for (int follower = 0; follower < group_.size(); ++follower) {
                if (lead != follower) {
                    const Pairing tow = pairing_of(lead, follower, Aid::Tow);
                    const Pairing fuel = alone[follower] > travellers_[follower].most_fuel
                                             ? pairing_of(lead, follower, Aid::Fuel)
                                             : Pairing{};
                    possible[{lead, follower}] = tow.cost < fuel.cost ? tow : fuel;
                }
            }
        }
        for (int rounds = 2 * group_.size(); rounds > 0 && !pilot_.is_cancelled(); --rounds) {
            std::vector<Offer> offers;
            for (const auto& [ships, pairing] : possible) {
                offers.push_back({ships.first, ships.second,
                                  std::floor(alone[ships.first] + alone[ships.second] -
                                             std::min(pairing.cost, 2 * hopeless))});
            }
            Pairings chosen;
            for (const Offer& offer : best_matching(group_.size(), offers).taken) {
                chosen.insert(*possible.find({offer.lead, offer.follower}));
            }
            const std::optional<int> blocked = consider(legs_for(chosen));
            if (!blocked) {
                return;
            }
            const auto its_pair = std::find_if(chosen.begin(), chosen.end(), [&](const auto& each) {
                return each.first.first == blocked || each.first.second == blocked;
            });
            if (its_pair != chosen.end()) {
                possible.erase(its_pair->first);
            } else if (std::exchange(alone[*blocked], hopeless) == hopeless) {
                return;
            }
        }
    }

    /// Hands out each place's fuel, to the most modest ships first. The others are to get theirs from
    /// elsewhere.
    void ration(bool shares_the_rest) {
        std::multimap<double, Traveller*> by_need;
        std::map<Position, double> left;
        for (Traveller& each : travellers_) {
            const Position start = each.member->ship.position;
            const double burn =
                each.pace.burn(each.member->departure.mass.value,
                               length(group_.world.space().way(start, each.aim.goal)), venture_.turns);
            by_need.emplace(burn + each.aim.reserve.value, &each);
            left[start] = group_.fuel_at(start).value;
        }
        for (const auto& [need, each] : by_need) {
            double& there = left[each->member->ship.position];
            if (need > there) {
                rationed_.insert(each->index);
                each->most_fuel = shares_the_rest ? std::min(each->most_fuel, there) : 0;
            }
            there = std::max(0.0, there - need);
        }
    }

    const Group& group_;
    const Venture& venture_;
    Pilot& pilot_;
    std::vector<Traveller> travellers_;
    std::set<int> rationed_;
    Trial best_;
    std::optional<Hindrance> hindrance_;
};

/// Goes through the numbers of turns.
class Convener {
public:
    Convener(const Group& group, const Goal& goal, const GroupTerms& terms, const SearchControl& control)
        : group_(group), terms_(terms), control_(control),
          whereabouts_(group.world, goal, limits::group_turns), pilot_(control),
          least_(group, pilot_), answer_{.max_turns = terms.max_turns.value_or(limits::group_turns)} {}

    GroupAnswer run() {
        auto [turns, trial] = fastest();
        if (!trial.plan) {
            answer_.verdict =
                is_ruled_out() ? GroupAnswer::Verdict::NoneExists : GroupAnswer::Verdict::GaveUp;
            return answer_;
        }
        if (!terms_.max_turns) {
            answer_.max_turns = std::min(answer_.max_turns, turns + routing::turns_beyond_fastest);
        }
        keep(trial, turns);
        while (++turns <= answer_.max_turns && !pilot_.is_cancelled()) {
            trial = attempt(turns, trial.plan && goal_stands(turns - 1, turns) ? trial.legs : Legs());
            keep(trial, turns);
        }
        answer_.hindrance.reset();
        return answer_;
    }

private:
    Venture venture_of(int turns) const {
        return {turns, std::vector<Aim>(group_.size(), {whereabouts_.after(turns), terms_.reserve})};
    }

    bool goal_stands(int from, int to) const { return whereabouts_.after(from) == whereabouts_.after(to); }

    Trial attempt(int turns, const Legs& earlier = {}) {
        const Venture venture = venture_of(turns);
        MeetingSearch search(group_, venture, pilot_);
        if (const std::optional<int> far = search.too_far()) {
            if (turns == answer_.max_turns) {
                note_hindrance(answer_.hindrance,
                               Hindrance{Hindrance::Kind::TooFar, group_.ship(*far).id, {}, turns});
            }
            return {};
        }
        ++searches_;
        Trial trial = search.run(earlier, least_);
        note_hindrance(answer_.hindrance, search.hindrance());
        return trial;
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
        GroupPlan& plan = answer_.plans.emplace_back(*trial.plan);
        plan.destination = whereabouts_.after(turns);
        plan.doubts.merge(whereabouts_.doubts_after(turns));
        plan.lower_bound = least_.below(plan, venture_of(turns), pilot_);
        if (control_.progress) {
            control_.progress(static_cast<double>(answer_.plans.size()) /
                              (answer_.max_turns - answer_.plans.front().turns() + 1));
        }
    }

    bool is_ruled_out() {
        int turns = answer_.max_turns;
        while (turns > 0 && !pilot_.is_cancelled() && least_.rules_out(venture_of(turns), pilot_)) {
            --turns;
        }
        return turns == 0;
    }

    const Group& group_;
    const GroupTerms& terms_;
    const SearchControl& control_;
    Whereabouts whereabouts_;
    Pilot pilot_;
    LeastFuel least_;
    GroupAnswer answer_;
    int searches_ = 0;
};

void check_members(const Game& game, const std::vector<int>& sorted_ids) {
    if (sorted_ids.empty() || std::ssize(sorted_ids) > limits::group_ships) {
        reject("a meeting takes 1 to {} ships, not {}", limits::group_ships, sorted_ids.size());
    }
    if (const auto repeated = std::adjacent_find(sorted_ids.begin(), sorted_ids.end());
        repeated != sorted_ids.end()) {
        reject("ship {} is named twice", *repeated);
    }
    for (const int id : sorted_ids) {
        if (find_id(game.ships, id) == nullptr) {
            reject("player {} has no ship {}", game.player, id);
        }
    }
}

} // namespace
} // namespace groups

GroupAnswer find_meetings(const World& world, std::vector<int> ship_ids, const Goal& goal,
                          const GroupTerms& terms, const SearchControl& control) {
    using namespace groups;
    std::sort(ship_ids.begin(), ship_ids.end());
    check_members(world.game(), ship_ids);
    std::deque<Member> members;
    std::vector<const Member*> chosen;
    for (const int id : ship_ids) {
        const Ship& ship = *find_id(world.game().ships, id);
        if (bears_on_goal(world, ship, goal)) {
            reject("ship {} cannot meet ship {}: it is that ship, or has a say in where it goes", id,
                   goal.ship);
        }
        chosen.push_back(&members.emplace_back(world, ship));
    }
    const Group group = group_of(world, chosen, terms.max_risk);
    return Convener(group, goal, terms, control).run();
}

} // namespace warpline
