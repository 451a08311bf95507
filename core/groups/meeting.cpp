#include "base/error.hpp"
#include "groups/estimates.hpp"
#include "groups/fewest_turns.hpp"
#include "groups/least_fuel.hpp"
#include "groups/shortfall.hpp"
#include "groups/trial.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <set>

namespace warpline {

namespace groups {
namespace {

/// So that a meeting of eight ships is answered within two seconds.
constexpr std::int64_t nodes_for_meeting_stops = 7'000'000;

/// The plans of one number of turns.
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

    /// A member that no engine of the group gets there in time.
    std::optional<int> too_far() const {
        for (const Traveller& each : travellers_) {
            const double distance =
                length(group_.world.space().way(each.member->ship.position, each.arrival.goal));
            const auto may_get_it_there = [&](const Traveller& flier) {
                const Departure& departure = flier.member->departure;
                const double per_turn = departure.reach(departure.top_warp).value +
                                        routing::step_beyond_permitted + group_.world.longest_pull();
                return (&flier == &each || flier.member->can_tow) &&
                       (departure.top_warp.value > 0 || distance == 0) && distance <= task_.turns * per_turn;
            };
            if (std::ranges::none_of(travellers_, may_get_it_there)) {
                return each.index;
            }
        }
        return std::nullopt;
    }

    /// `earlier` are the transits of the plan with a turn less.
    Trial run(const Transits& earlier, const std::function<LeastFuel&()>& least) {
        consider(transits_for({}), Pilot::Steers::OneWarp);
        std::optional<ConstantWarp> at_constant_warps;
        if (best_.plan) {
            at_constant_warps = {.cost = best_.plan->cost};
        }
        consider(transits_for({}));
        if (group_.terms.fixed_fuel) {
            help_only_where_needed(earlier);
        } else {
            burn_the_least(earlier, least);
        }
        if (best_.plan) {
            best_.plan->constant_warp = at_constant_warps;
        }
        note_obstacle(obstacle_, blaming_the_needy(best_.obstacle(group_, task_.turns)));
        return std::move(best_);
    }

    const std::optional<Obstacle>& obstacle() const { return obstacle_; }

    /// No ship helps another, and none stops.
    Trial each_by_itself() {
        consider(transits_for({}));
        return std::move(best_);
    }

private:
    using Pairings = std::map<std::pair<int, int>, Pairing>;

    void burn_the_least(const Transits& earlier, const std::function<LeastFuel&()>& least) {
        Trial each_alone = best_.plan ? Trial{} : best_;
        if (task_.turns == 1) {
            consider_tows(least().in_one_turn(task_, pilot_, true).tows.taken);
        }
        pair_up_and_ration(Aid::Tow);
        refine();
        const bool needs_stops = !best_.plan;
        if (needs_stops) {
            Trial paired = best_;
            keep_if_better(refuelled(group_, task_, pilot_, std::move(each_alone)));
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
            if (terms_.fixed_fuel && !pilot_.is_brief() && answer_.verdict == Verdict::GaveUp) {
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
        MeetingSearch search(group_, task, pilot_);
        if (const std::optional<int> far = search.too_far()) {
            if (turns == answer_.max_turns) {
                note_obstacle(answer_.obstacle,
                              Obstacle{Obstacle::Kind::TooFar, group_.ship(*far).id, {}, turns});
            }
            return {};
        }
        ++searches_;
        Trial trial = search.run(earlier, [this]() -> LeastFuel& { return least(); });
        note_obstacle(answer_.obstacle, search.obstacle());
        if (trial.all_missing() > 0_kt) {
            short_of_fuel_[turns] = trial;
        }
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
        for (const auto& [turns, trial] : short_of_fuel_) {
            if (pilot_.is_cancelled() ||
                (!plans.empty() && turns > terms_.last_turn_after(plans.front().turns()))) {
                break;
            }
            const Task task = task_of(turns);
            std::optional<Option> plan =
                with_the_missing_fuel(group_, task, MeetingSearch(group_, task, pilot_).each_by_itself());
            if (std::optional<Option> with_help = with_the_missing_fuel(group_, task, trial);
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
    std::map<int, Trial> short_of_fuel_; ///< the best failure for each number of turns
    int searches_ = 0;
    bool has_a_stop_ = false; ///< in one of the plans so far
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

Answer find_meetings(const World& world, std::vector<int> ship_ids, const Goal& goal, const Terms& terms,
                     const SearchControl& control, groups::FlierModels* models) {
    using namespace groups;
    std::sort(ship_ids.begin(), ship_ids.end());
    check_members(world.game(), ship_ids);
    const std::set<int> asked(ship_ids.begin(), ship_ids.end());
    FuelAccount account(world, asked);
    std::deque<Member> members;
    std::vector<const Member*> chosen;
    for (const int id : ship_ids) {
        const Ship& ship = *find_id(world.game().ships, id);
        if (bears_on_goal(world, ship, goal)) {
            reject("ship {} cannot meet ship {}: it is that ship, or has a say in where it goes", id,
                   goal.ship);
        }
        chosen.push_back(&members.emplace_back(
            world, ship, account, terms.fixed_fuel ? Member::Keeps::DutiesAndTow : Member::Keeps::Nothing));
        for (const OrderChange& change : members.back().changes) {
            account.withhold(change.ship);
        }
    }
    for (const Member& tower : members) {
        const auto towed =
            std::ranges::find(members, tower.kept_tow(), [](const Member& each) { return each.ship.id; });
        if (towed != members.end()) {
            towed->stays_in_tow = true;
            std::erase_if(towed->changes,
                          [&](const OrderChange& change) { return change.ship == tower.ship.id; });
        }
    }
    const Group group = group_of(world, account, terms, chosen, chosen);
    return MeetingFront(group, goal, control, models).run();
}

} // namespace warpline
