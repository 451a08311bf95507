#include "groups/meeting_search.hpp"

#include "groups/estimates.hpp"

#include <algorithm>
#include <set>

namespace warpline::groups {
namespace {

class MeetingSearch {
public:
    MeetingSearch(const Group& group, const Task& task, Pilot& pilot)
        : group_(group), task_(task), pilot_(pilot) {
        for (int member = 0; member < group.size(); ++member) {
            const Ship& ship = group.ship(member);
            travellers_.push_back(
                {group.members[member], member, Pace(group.world, group.members[member]->departure),
                 task.arrivals[member],
                 static_cast<double>(std::min(ship.design.tank, group.fuel_at(ship.position)).value)});
        }
    }

    BestMeeting run(const Transits& earlier, const std::function<LeastFuel&()>& least) {
        consider(transits_for({}), Pilot::Steers::OneWarp);
        std::optional<ConstantWarp> at_constant_warps;
        if (best_.plan) {
            at_constant_warps = {.cost = best_.plan->cost};
        }
        consider(transits_for({}));
        Trial each_alone = best_.plan ? Trial{} : best_;
        if (group_.terms.fixed_fuel) {
            help_only_where_needed(earlier);
        } else {
            burn_the_least(each_alone, earlier, least);
        }
        if (best_.plan) {
            best_.plan->constant_warp = at_constant_warps;
        }
        note_obstacle(obstacle_, blaming_the_needy(best_.obstacle(group_, task_.turns)));
        return {std::move(best_), std::move(each_alone), obstacle_};
    }

private:
    using Pairings = std::map<std::pair<int, int>, Pairing>;

    void burn_the_least(const Trial& each_alone, const Transits& earlier,
                        const std::function<LeastFuel&()>& least) {
        if (task_.turns == 1) {
            consider_tows(least().in_one_turn(task_, pilot_, true).tows.taken);
        }
        pair_up_and_ration(Aid::Tow);
        refine();
        const bool needs_stops = !best_.plan;
        if (needs_stops) {
            Trial paired = best_;
            keep_if_better(refuelled(group_, task_, pilot_, each_alone));
            if (!best_.plan) {
                keep_if_better(refuelled(group_, task_, pilot_, std::move(paired)));
            }
        }
        if (!earlier.empty() && (needs_stops || std::ranges::none_of(earlier, &Transit::is_from_a_stop))) {
            keep_if_better(try_transits(group_, task_, a_turn_later(earlier)));
        }
    }

    /// Each ship flies by itself if it can, with stops if it must. Then ships bring each other fuel, and only
    /// then do they tow.
    void help_only_where_needed(const Transits& earlier) {
        if (group_.size() == 1 && (!best_.plan || !pilot_.is_brief())) {
            consider_the_route();
        }
        best_ = refined(group_, task_, pilot_, std::move(best_));
        if (!best_.plan) {
            keep_if_better(refuelled(group_, task_, pilot_, best_));
        }
        if (!earlier.empty()) {
            keep_if_better(try_transits(group_, task_, a_turn_later(earlier)));
        }
        for (const Aid aid : {Aid::Fuel, Aid::Tow}) {
            if (!best_.plan && group_.size() > 1) {
                pair_up_and_ration(aid);
            }
        }
        if (!best_.plan && group_.size() > 1) {
            refine();
            keep_if_better(refuelled(group_, task_, pilot_, best_));
        }
    }

    /// `most` is the most that one ship does for another.
    void pair_up_and_ration(Aid most) {
        pair_up(most);
        for (const bool shares_the_rest : {true, false}) {
            if (!best_.plan && best_.all_missing() > 0_kt) {
                ration(shares_the_rest);
                pair_up(most);
            }
        }
    }

    void refine() {
        if (group_.size() == 1) {
            consider_the_route();
        }
        if (group_.size() == 2) {
            consider_both_pairings();
        } else {
            best_ = refined(group_, task_, pilot_, std::move(best_));
        }
    }

    int index_of(int id) const {
        const auto found =
            std::ranges::find(group_.members, id, [](const Member* each) { return each->ship.id; });
        return found != group_.members.end() ? static_cast<int>(found - group_.members.begin())
                                             : Transit::nobody;
    }

    /// Two members of which one goes on towing the other are a pair already.
    bool is_single(int member) const {
        return !group_.members[member]->stays_in_tow &&
               index_of(group_.members[member]->kept_tow()) == Transit::nobody;
    }

    static Transits a_turn_later(Transits transits) {
        for (Transit& transit : transits) {
            ++(transit.first_turn == 0 ? transit.turns : transit.first_turn);
        }
        return transits;
    }

    /// A pair's shortage shows in either ship, but is that of the one that cannot do without the other.
    std::optional<Obstacle> blaming_the_needy(std::optional<Obstacle> obstacle) const {
        const auto gets_there_alone = [&](int member) {
            return cost_alone(group_.world.space(), travellers_[member], task_.turns) <=
                   travellers_[member].most_fuel;
        };
        for (auto transit = best_.transits.begin();
             obstacle && obstacle->kind == Obstacle::Kind::Short && transit != best_.transits.end();
             ++transit) {
            const auto partner =
                std::find_if(best_.transits.begin(), best_.transits.end(), [&](const Transit& other) {
                    return other.to == transit->to && other.to != task_.arrivals.front().goal &&
                           !gets_there_alone(other.member);
                });
            if (group_.ship(transit->member).id == obstacle->ship && gets_there_alone(transit->member) &&
                partner != best_.transits.end()) {
                obstacle->ship = group_.ship(partner->member).id;
            }
        }
        return obstacle;
    }

    void keep_if_better(Trial trial) {
        if (trial.is_better_than(best_)) {
            best_ = std::move(trial);
        }
    }

    /// Returns the member that has no course, if there is one.
    std::optional<int> consider(Transits transits, Pilot::Steers how = Pilot::Steers::GoesRound) {
        if (const Transit* blocked = pilot_.steer(group_, transits, how)) {
            if (how == Pilot::Steers::GoesRound &&
                cost_alone(group_.world.space(), travellers_[blocked->member], task_.turns) < out_of_reach) {
                note_obstacle(
                    obstacle_,
                    Obstacle{Obstacle::Kind::NoSafeWay, group_.ship(blocked->member).id, {}, task_.turns});
            }
            return blocked->member;
        }
        Trial trial = try_transits(group_, task_, std::move(transits));
        // Between two ships the rounding can outweigh all else, and there is time to look.
        keep_if_better(group_.size() == 2 && how == Pilot::Steers::GoesRound
                           ? refined(group_, task_, pilot_, std::move(trial))
                           : std::move(trial));
        return std::nullopt;
    }

    /// A ship that is short of fuel waits for a pair that meets at its place.
    Transits transits_for(const Pairings& pairings) const {
        Transits transits;
        std::set<int> paired;
        std::map<Position, int> visits;
        for (const auto& [ships, pairing] : pairings) {
            const Transits theirs =
                transits_together(travellers_[ships.first], travellers_[ships.second], pairing, task_.turns);
            transits.insert(transits.end(), theirs.begin(), theirs.end());
            paired.insert({ships.first, ships.second});
            visits[pairing.at] = std::max(visits[pairing.at], pairing.turn);
        }
        for (const Traveller& each : travellers_) {
            if (!paired.contains(each.index) && !each.member->stays_in_tow) {
                Transit& transit = transits.emplace_back(transit_alone(each, task_.turns));
                transit.towed = index_of(each.member->kept_tow());
                transit.first_turn = rationed_.contains(each.index) ? visits[transit.from] : 0;
                transit.turns -= transit.first_turn;
            }
        }
        return transits;
    }

    void consider_tows(const std::vector<Offer>& tows) {
        Pairings pairings;
        for (const Offer& tow : tows) {
            pairings[{tow.lead, tow.follower}] = {group_.ship(tow.lead).position};
        }
        consider(transits_for(pairings));
    }

    Pairing pairing_of(int lead, int follower, Aid aid) const {
        return is_single(lead) && is_single(follower)
                   ? best_pairing(group_.world, travellers_[lead], travellers_[follower], task_.turns, aid)
                   : Pairing{};
    }

    void consider_the_route() {
        Transit transit = transit_alone(travellers_.front(), task_.turns);
        for (const auto& [turns, finding] : pilot_.front_of(group_, task_).by_turns) {
            if (finding.best && turns <= transit.turns) {
                transit.steering = steering_of(finding.best->strides);
            }
        }
        if (!transit.steering.empty() && transit.from != transit.to) {
            keep_if_better(try_transits(group_, task_, {transit}));
        }
    }

    void consider_both_pairings() {
        for (const int lead : {0, 1}) {
            if (const Pairing pairing = pairing_of(lead, 1 - lead, Aid::Tow); pairing.cost < out_of_reach) {
                consider(transits_for({{{lead, 1 - lead}, pairing}}));
            }
        }
    }

    /// Tries the pairs that promise the most. One that has no course gives way to the next best.
    void pair_up(Aid most) {
        constexpr double hopeless = 1e7;
        std::vector<double> alone;
        alone.reserve(travellers_.size());
        for (const Traveller& each : travellers_) {
            alone.push_back(std::min(hopeless, cost_alone(group_.world.space(), each, task_.turns)));
        }
        Pairings possible;
        for (int lead = 0; lead < group_.size(); ++lead) {
            for (int follower = 0; follower < group_.size(); ++follower) {
                if (lead != follower) {
                    const Pairing tow = most == Aid::Tow ? pairing_of(lead, follower, Aid::Tow) : Pairing{};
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
                if (group_.terms.fixed_fuel && alone[ships.second] <= travellers_[ships.second].most_fuel) {
                    continue;
                }
                offers.push_back({ships.first, ships.second,
                                  std::floor(alone[ships.first] + alone[ships.second] -
                                             std::min(pairing.cost, 2 * hopeless))});
            }
            Pairings chosen;
            for (const Offer& offer : best_matching(group_.size(), offers).taken) {
                chosen.insert(*possible.find({offer.lead, offer.follower}));
            }
            const std::optional<int> blocked = consider(transits_for(chosen));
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
                each.pace.burn(each.member->mass_with_its_tow().value,
                               length(group_.world.space().way(start, each.arrival.goal)), task_.turns);
            by_need.emplace(burn + each.arrival.reserve.value, &each);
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
    const Task& task_;
    Pilot& pilot_;
    std::vector<Traveller> travellers_;
    std::set<int> rationed_;
    Trial best_;
    std::optional<Obstacle> obstacle_;
};

} // namespace

std::optional<int> member_too_far(const Group& group, const Task& task) {
    for (int index = 0; index < group.size(); ++index) {
        const double distance =
            length(group.world.space().way(group.ship(index).position, task.arrivals[index].goal));
        const auto may_get_it_there = [&](const Member* flier) {
            const Departure& departure = flier->departure;
            const double per_turn = departure.reach(departure.top_warp).value +
                                    routing::step_beyond_permitted + group.world.longest_pull();
            return (flier == group.members[index] || flier->can_tow) &&
                   (departure.top_warp.value > 0 || distance == 0) && distance <= task.turns * per_turn;
        };
        if (std::ranges::none_of(group.members, may_get_it_there)) {
            return index;
        }
    }
    return std::nullopt;
}

BestMeeting best_meeting(const Group& group, const Task& task, Pilot& pilot, const Transits& earlier,
                         const std::function<LeastFuel&()>& least) {
    return MeetingSearch(group, task, pilot).run(earlier, least);
}

} // namespace warpline::groups
