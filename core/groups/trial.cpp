#include "groups/trial.hpp"
#include "groups/fuel_sharing.hpp"
#include "turn/steps.hpp"
#include "turn/weather.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

/// As for a route, but that a ship may be towed, and may wait wherever it starts.
bool keeps_the_terms(const Group& group, const Task& task, const FuelSharing& sharing, int member,
                     const Option& plan) {
    const Arrival& arrival = task.arrivals[member];
    const Ship& ship = plan.proposal.ships.at(group.ship(member).id);
    const Trip& trip = plan.trips.at(ship.id);
    Terms terms = group.terms_for(member);
    terms.destination = arrival.goal;
    terms.reserve = arrival.reserve;
    if (trip.how != Trip::End::Arrived || trip.turn_count() != task.turns ||
        trip.last().fuel_left < terms.reserve || terms.is_too_risky(trip)) {
        return false;
    }
    for (int turn = 0; turn < task.turns; ++turn) {
        const TurnRecord& record = trip.turns[turn];
        const Landing landing = landing_of(record);
        const bool is_last = turn + 1 == task.turns;
        const bool is_towed = record.events.has(Event::Towed);
        const bool flies = !is_towed && record.flight.waypoint != Offset{} && record.move.step != Offset{};
        const bool has_left = record.end != ship.position || record.start != record.end;
        const bool fails = record.events.has_any({Event::TowFailed, Event::TowBroke, Event::TransferFailed,
                                                  Event::Chunnelled, Event::PassedWormhole}) ||
                           (is_towed && ship.course.value().steps[turn].steering.warp.value > 0);
        const bool runs_short =
            !terms.allows_fuel(landing, is_last) ||
            (record.events.has(Event::CloakFailed) && !sharing.cannot_cloak(member, turn));
        const bool is_early = !is_last && record.end == arrival.goal && !arrival.may_come_early;
        const bool is_astray =
            is_early || !terms.allows_place(group.members[member]->perils, landing, turn, is_last);
        if (fails || (flies && runs_short) || (has_left && is_astray)) {
            return false;
        }
    }
    return true;
}

void count_drawbacks(const Group& group, const Task& task, Option& plan, Trial& trial) {
    for (int member = 0; member < group.size(); ++member) {
        const Trip& trip = plan.trips.at(group.ship(member).id);
        const bool has_a_new_tow = trip.events().has(Event::Towing) && group.members[member]->kept_tow() == 0;
        plan.has_a_new_tow = plan.has_a_new_tow || has_a_new_tow;
        trial.new_tows += has_a_new_tow && group.terms.fixed_fuel ? 1 : 0;
        trial.without_way_on +=
            trip.last().fuel_left < group.wanted_at(member, task.arrivals[member].goal) ? 1 : 0;
    }
}

/// The shortage at the start of a transit, or of those that go on from its end, which it could cure.
struct Shortage {
    Kilotons at_start;
    Kilotons at_end;
};

Shortage shortage_around(const Trial& trial, std::size_t index) {
    const Transit& transit = trial.transits[index];
    const Pilot::Burden& burden = trial.burdens[index];
    Shortage shortage{burden.lacking};
    for (std::size_t i = 0; i < trial.transits.size(); ++i) {
        const Transit& next = trial.transits[i];
        if (i != index && next.from == transit.to && next.first_turn == transit.first_turn + transit.turns &&
            !next.is_from_a_stop) {
            shortage.at_end += trial.burdens[i].lacking;
        }
    }
    return shortage;
}

/// The trial with stops on one of its transits, if that is better.
std::optional<Trial> with_stops_on(std::size_t index, const Group& group, const Task& task, Pilot& pilot,
                                   const Trial& trial) {
    const Transit& transit = trial.transits[index];
    const Pilot::Burden& burden = trial.burdens[index];
    const Shortage shortage = shortage_around(trial, index);
    const bool is_short = shortage.at_start + shortage.at_end > 0_kt || trial.missing[transit.member] > 0_kt;
    const Kilotons load = burden.at_hand();
    if (!is_short || transit.from == transit.to || transit.turns < 2 || load <= 0_kt) {
        return std::nullopt;
    }
    std::map<Position, Kilotons> taken_by_others;
    for (int member = 0; member < group.size(); ++member) {
        for (const auto& [at, amount] : trial.taken_at_stops[member]) {
            taken_by_others[at] += amount;
        }
    }
    // Few planets are short, so the search that knows nothing of the others comes first. It serves every
    // number of turns.
    for (const std::map<Position, Kilotons>& taken : {{}, taken_by_others}) {
        const Transits parts =
            pilot.with_stops(group, transit, load, std::max(1_kt, burden.at_end + shortage.at_end), taken);
        if (parts.empty()) {
            break;
        }
        Transits transits = trial.transits;
        transits.insert(transits.erase(transits.begin() + static_cast<std::ptrdiff_t>(index)), parts.begin(),
                        parts.end());
        Trial tried = try_transits(group, task, std::move(transits));
        const auto is_contested = [&](const Transit& part) {
            return part.is_from_a_stop && taken_by_others.contains(part.from);
        };
        const bool may_do_better =
            taken.empty() &&
            tried.all_missing() > trial.all_missing() - shortage.at_start - shortage.at_end &&
            std::ranges::any_of(parts, is_contested);
        if (!may_do_better) {
            return tried.is_better_than(trial) ? std::optional(std::move(tried)) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

Kilotons Trial::all_missing() const {
    Kilotons sum;
    for (const Kilotons amount : missing) {
        sum += amount;
    }
    return sum;
}

bool Trial::is_better_than(const Trial& other) const {
    enum class Result { Works, LacksFuel, FailsInPlay, Untried };
    const auto rank = [](const Trial& trial) {
        if (trial.plan) {
            return std::tuple(Result::Works, trial.new_tows, trial.without_way_on, trial.plan->cost);
        }
        if (trial.all_missing() > 0_kt) {
            return std::tuple(Result::LacksFuel, 0, 0, trial.all_missing());
        }
        return std::tuple(trial.transits.empty() ? Result::Untried : Result::FailsInPlay, 0, 0, 0_kt);
    };
    return rank(*this) < rank(other);
}

std::optional<Obstacle> Trial::obstacle(const Group& group, int turns) const {
    if (all_missing() > 0_kt) {
        const auto worst = std::max_element(missing.begin(), missing.end());
        return Obstacle{Obstacle::Kind::Short, group.ship(static_cast<int>(worst - missing.begin())).id,
                        *worst, turns};
    }
    return failing_member != Transit::nobody
               ? std::optional(Obstacle{Obstacle::Kind::NoSafeWay, group.ship(failing_member).id, {}, turns})
               : std::nullopt;
}

Trial try_transits(const Group& group, const Task& task, Transits transits) {
    FuelSharing sharing(group, task, transits);
    Trial trial{std::move(transits)};
    constexpr int most_attempts = 6;
    for (int attempt = 0; attempt < most_attempts && sharing.suffices(); ++attempt) {
        std::optional<Proposal> proposal = sharing.proposal();
        if (!proposal) {
            break;
        }
        Option plan{
            .proposal = std::move(*proposal), .subject = group.ship(0).id, .changes = changes_for(group)};
        for (const Member* member : group.members) {
            plan.trips[member->ship.id] = {};
        }
        play_option(group.world, plan, {.assessed_turns = 0});
        trial.failing_member = Transit::nobody;
        for (int member = 0; member < group.size(); ++member) {
            plan.cost += plan.trips.at(group.ship(member).id).fuel_used();
            if (!keeps_the_terms(group, task, sharing, member, plan)) {
                trial.failing_member = member;
            }
        }
        if (trial.failing_member == Transit::nobody) {
            count_drawbacks(group, task, plan, trial);
            trial.plan = std::move(plan);
            break;
        }
        if (!sharing.learn_from(plan.trips)) {
            break;
        }
    }
    trial.missing = sharing.missing();
    trial.taken_at_stops = sharing.taken_at_stops();
    trial.burdens = sharing.burdens(trial.transits);
    return trial;
}

Trial refined(const Group& group, const Task& task, Pilot& pilot, Trial trial) {
    // The search saves a few percent, and seldom more.
    constexpr int part_that_may_be_saved = 5;
    Kilotons carried;
    for (const Pilot::Burden& burden : trial.burdens) {
        carried += burden.at_start;
    }
    if (trial.transits.empty() || (trial.plan && pilot.is_brief()) ||
        (!trial.plan && !pilot.may_refine_a_failure()) ||
        trial.all_missing() > carried / part_that_may_be_saved + Kilotons{task.turns}) {
        return trial;
    }
    Transits transits = trial.transits;
    const std::int64_t nodes = pilot.refine(group, transits, trial.burdens);
    Trial searched = try_transits(group, task, std::move(transits));
    if (!trial.plan && !searched.plan) {
        pilot.note_refined_in_vain(nodes);
    }
    return searched.is_better_than(trial) ? std::move(searched) : std::move(trial);
}

Trial refuelled(const Group& group, const Task& task, Pilot& pilot, Trial trial) {
    for (std::size_t index = trial.transits.size(); index-- > 0 && trial.all_missing() > 0_kt;) {
        if (std::optional<Trial> better = with_stops_on(index, group, task, pilot, trial)) {
            trial = std::move(*better);
        }
    }
    return trial;
}

/// All transits at once if that is affordable, and else one after the other.
std::optional<Trial> plainer(const Group& group, const Task& task, Pilot& pilot, const Trial& trial) {
    std::optional<Trial> best;
    const auto adopt = [&](Transits transits) {
        Trial tried = try_transits(group, task, std::move(transits));
        const bool will_do = tried.plan && tried.plan->cost <= most_for_plain_orders(trial.plan->cost) &&
                             tried.without_way_on <= trial.without_way_on;
        best = will_do ? std::move(tried) : std::move(best);
        return will_do;
    };
    std::map<std::size_t, std::vector<std::vector<Steering>>> choices;
    Transits plainest = trial.transits;
    for (std::size_t i = 0; i < plainest.size(); ++i) {
        if (auto moves = plainest[i].steering.empty() ? decltype(choices)::mapped_type()
                                                      : pilot.plainer_moves(group, plainest[i]);
            !moves.empty()) {
            plainest[i].steering = moves.front();
            choices[i] = std::move(moves);
        }
    }
    if (choices.empty() || adopt(plainest)) {
        return best;
    }
    for (const auto& [i, moves] : choices) {
        Transits transits = best ? best->transits : trial.transits;
        for (const std::vector<Steering>& steering : moves) {
            transits[i].steering = steering;
            if (adopt(transits)) {
                break;
            }
        }
    }
    return best;
}

void list_with_twin(const World& world, Option plan, std::optional<Trial> twin, Doubts doubts_of_goal,
                    std::vector<Option>& options) {
    const auto list = [&](Option option) {
        play_option(world, option);
        option.doubts.merge(doubts_of_goal);
        options.push_back(std::move(option));
    };
    const bool lists_both = twin && twin->plan->cost > plan.cost && plan.is_optimal();
    if (!twin || lists_both) {
        list(plan);
    }
    if (twin) {
        plan.unproven.plainness = lists_both;
        plan.cost = twin->plan->cost;
        plan.lower_bound = std::min(plan.lower_bound, plan.cost);
        plan.proposal.ships = std::move(twin->plan->proposal.ships);
        list(std::move(plan));
    }
}

std::optional<Obstacle> doom_of(const Group& group, int member) {
    Ship ship = group.ship(member);
    set_course(ship, {std::vector<Step>(turns_of_forecast, {{Warp{0}, ship.position}}), ship.position},
               group.world.game());
    const Trip trip = predict_trip(group.world, Party(group.world, ship, group.members[member]->changes));
    const std::vector<Danger> dangers = trip.dangers();
    if (dangers.empty() || !dangers.front().fatal) {
        return std::nullopt;
    }
    return Obstacle{.kind = Obstacle::Kind::Doomed, .ship = ship.id, .danger = dangers.front()};
}

void note_obstacle(std::optional<Obstacle>& kept, const std::optional<Obstacle>& next) {
    if (next && (!kept || std::pair(next->kind, kept->missing) > std::pair(kept->kind, next->missing))) {
        kept = next;
    }
}

} // namespace warpline::groups
