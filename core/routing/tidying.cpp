#include "routing/tidying.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/joining.hpp"
#include "routing/leaps/leaps.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {
namespace {

int change_count(std::span<const Steering> orders) {
    int count = 0;
    for (std::size_t i = 1; i < orders.size(); ++i) {
        count += changes_between(orders[i - 1], orders[i]);
    }
    return count;
}

/// A schedule that is being made plainer, and what it may come to cost.
struct Draft : Schedule {
    Kilotons most;
};

bool adopt_if_affordable(Problem& problem, Draft& schedule, const std::vector<Steering>& orders) {
    std::vector<Stride> strides = schedule.strides;
    for (std::size_t turn = 0; turn < strides.size(); ++turn) {
        strides[turn].steering = orders[turn];
    }
    const Kilotons most_load = std::max(schedule.load, problem.load_for(schedule.most));
    std::optional<Schedule> simpler = checked(problem, strides, most_load);
    if (simpler && most_load > schedule.load) {
        simpler = cheapest_with(problem, strides, {schedule.cost, schedule.most});
    }
    if (!simpler || simpler->cost > schedule.most) {
        return false;
    }
    static_cast<Schedule&>(schedule) = std::move(*simpler);
    return true;
}

/// Lets the turns from `first` to `last` take the warp, the waypoint or both from a neighbour, or aim at the
/// destination.
bool merge_run(Problem& problem, Draft& schedule, std::size_t first, std::size_t last) {
    const std::vector<Steering> steering = steering_of(schedule.strides);
    const std::size_t before = first == 0 ? 0 : first - 1;
    const std::size_t after = std::min(steering.size() - 1, last + 1);
    const auto bother_nearby = [&](std::span<const Steering> orders) {
        return bother_of(orders.subspan(before, after - before + 1), problem.destination());
    };
    std::vector<Steering> orders = steering;
    for (const Steering model :
         {steering[before], steering[after], Steering{steering[first].warp, problem.destination()}}) {
        for (const auto& [take_warp, take_waypoint] :
             {std::pair(true, true), std::pair(false, true), std::pair(true, false)}) {
            for (std::size_t i = first; i <= last; ++i) {
                orders[i] = {take_warp ? model.warp : steering[i].warp,
                             take_waypoint ? model.waypoint : steering[i].waypoint};
            }
            if (bother_nearby(orders) < bother_nearby(steering) &&
                adopt_if_affordable(problem, schedule, orders)) {
                return true;
            }
        }
    }
    return false;
}

/// Each try plays the whole schedule, so for one of very many turns this stops at `limit`.
bool merge_neighbours(Problem& problem, Draft& schedule, std::int64_t limit) {
    constexpr std::size_t longest_run = 4;
    const std::size_t count = schedule.strides.size();
    bool has_merged = false;
    for (std::size_t first = 0; first < count && problem.effort().spent() < limit; ++first) {
        for (std::size_t last = first; last < std::min(count, first + longest_run); ++last) {
            while (merge_run(problem, schedule, first, last)) {
                has_merged = true;
            }
        }
    }
    return has_merged;
}

/// Aims at the destination alone, or at the schedule's own waypoints too, with more and more changes of
/// orders.
void search_for_fewer_changes(Problem& problem, Draft& schedule) {
    constexpr int most_changes_searched = 4;
    std::vector<Position> aims = problem.entrances(problem.destination());
    bool tries_other_aims = true;
    for (int changes = 0;
         changes <= most_changes_searched && changes < change_count(steering_of(schedule.strides));
         ++changes) {
        const auto search = [&](std::size_t count) {
            const SearchResult found = search_aimed(
                problem, problem.attempt(schedule.turns(), schedule.most), Dumping::Barred,
                problem.effort().spent() + budget::tidying, std::span(aims).first(count), changes);
            const bool is_plainer =
                found.strides && bother_of(steering_of(*found.strides), problem.destination()) <
                                     bother_of(steering_of(schedule.strides), problem.destination());
            return std::pair(found.finished, is_plainer && adopt_if_affordable(problem, schedule,
                                                                               steering_of(*found.strides)));
        };
        // With a change or more to spend, the points around the destination would only swell the search.
        aims.resize(changes == 0 ? aims.size() : 1);
        for (const Stride& stride : schedule.strides) {
            if (std::ranges::find(aims, stride.steering.waypoint) == aims.end()) {
                aims.push_back(stride.steering.waypoint);
            }
        }
        // A search that runs out of nodes would only do so sooner with more changes.
        const auto [is_finished, is_adopted] = search(1);
        if (!is_finished) {
            return;
        }
        if (!is_adopted && tries_other_aims) {
            tries_other_aims = search(aims.size()).first || changes == 0;
        }
    }
}

/// Where the ship is as that turn begins.
Position place_before(Problem& problem, const Schedule& schedule, int turn) {
    Position at = problem.start();
    problem.model().follow(problem.setting_out(schedule.load), std::span(schedule.strides).first(turn),
                           [&](int /*index*/, const Landing& landing) {
                               at = landing.at;
                               return true;
                           });
    return at;
}

/// Aims a turn at the place where its move ends, and lets a ship that waits for a gate stand still.
void aim_at_its_end(Problem& problem, Draft& schedule, int turn) {
    const Stride stride = schedule.strides[turn];
    const Position start = place_before(problem, schedule, turn);
    std::vector<Steering> orders = steering_of(schedule.strides);
    if (stride.gate == nullptr) {
        orders[turn].waypoint = place_before(problem, schedule, turn + 1);
    } else if (stride.gate->kind == Gate::Kind::Opens || stride.gate->entrance == start) {
        orders[turn] = {Warp{0}, start};
    } else {
        orders[turn].waypoint = stride.gate->entrance;
    }
    adopt_if_affordable(problem, schedule, orders);

    // A jump works at any warp, and one that fails is flown at it.
    if (const Warp usual = problem.model().ship().orders.warp; stride.jumps && usual.value > 0) {
        orders = steering_of(schedule.strides);
        orders[turn].warp = std::min(orders[turn].warp, usual);
        adopt_if_affordable(problem, schedule, orders);
    }
}

/// From the last turn back, each flight takes over the next one's waypoint, or else aims at its own end.
void aim_plainly_between_leaps(Problem& problem, Draft& schedule) {
    for (int turn = schedule.turns() - 1; turn >= 0; --turn) {
        std::vector<Steering> orders = steering_of(schedule.strides);
        if (turn + 1 < schedule.turns() && schedule.strides[turn].is_a_flight() &&
            !schedule.strides[turn + 1].jumps) {
            orders[turn].waypoint = orders[turn + 1].waypoint;
            if (adopt_if_affordable(problem, schedule, orders)) {
                continue;
            }
        }
        aim_at_its_end(problem, schedule, turn);
    }
}

/// One warp, aimed at the destination. The warp that the ship has is no order at all, and of others that cost
/// the same the highest leaves it the best set for its next trip.
bool take_one_warp(Problem& problem, Draft& schedule) {
    const Warp present = problem.origin().turn == 0 ? problem.model().ship().orders.warp : Warp{0};
    std::optional<Draft> best;
    for (Warp warp = problem.model().top_warp(); warp.value > 0; --warp.value) {
        Draft tried = schedule;
        if (adopt_if_affordable(problem, tried,
                                std::vector(schedule.turns(), Steering{warp, problem.destination()})) &&
            (!best || warp == present ||
             (tried.cost < best->cost && best->strides.front().steering.warp != present))) {
            best = std::move(tried);
        }
    }
    schedule = best.value_or(schedule);
    return best.has_value();
}

/// Lets the turns from `first` up to `end` fly straight to where they now end, at one warp.
bool straighten_run(Problem& problem, Draft& schedule, int first, int end) {
    const std::vector<Steering> steering = steering_of(schedule.strides);
    const Position aim = place_before(problem, schedule, end);
    const double way = problem.distance(place_before(problem, schedule, first), aim);
    const bool is_gravitonic = problem.model().ship().can(Ability::Gravitonic);
    Warp slowest{1};
    while (slowest < problem.model().top_warp() &&
           (full_reach(slowest, is_gravitonic).value + step_beyond_permitted) * (end - first) < way) {
        ++slowest.value;
    }
    std::vector<Steering> orders = steering;
    for (const Warp warp :
         {steering[std::max(0, first - 1)].warp, steering[std::min(end, schedule.turns() - 1)].warp, slowest,
          std::min(Warp{slowest.value + 1}, problem.model().top_warp())}) {
        std::fill(orders.begin() + first, orders.begin() + end, Steering{warp, aim});
        if (warp >= slowest &&
            bother_of(orders, problem.destination()) < bother_of(steering, problem.destination()) &&
            adopt_if_affordable(problem, schedule, orders)) {
            return true;
        }
    }
    return false;
}

/// Makes a way round into a few straight runs, the longest first.
void straighten(Problem& problem, Draft& schedule, std::int64_t limit) {
    for (int first = 0, end = 0; first < schedule.turns(); first = end) {
        end = schedule.turns();
        while (end > first + 1 &&
               (problem.effort().spent() > limit || !straighten_run(problem, schedule, first, end))) {
            --end;
        }
    }
}

Warp top_warp_of(const Schedule& schedule) {
    return std::ranges::max(steering_of(schedule.strides), {}, &Steering::warp).warp;
}

void share_warp(Problem& problem, Draft& schedule, Warp warp) {
    const std::vector<Steering> steering = steering_of(schedule.strides);
    std::vector<Steering> orders = steering;
    for (Steering& order : orders) {
        order.warp = warp;
    }
    if (orders != steering) {
        adopt_if_affordable(problem, schedule, orders);
    }
}

Schedule plainest_within(Problem& problem, Draft draft) {
    if (draft.leaps()) {
        aim_plainly_between_leaps(problem, draft);
        return draft;
    }
    search_for_fewer_changes(problem, draft);
    const std::int64_t limit = problem.effort().spent() + budget::merging_orders;
    straighten(problem, draft, limit - budget::merging_orders / 2);
    while (merge_neighbours(problem, draft, limit)) {
    }
    share_warp(problem, draft, top_warp_of(draft));
    return draft;
}

Schedule plainest_leg(Problem& problem, const Schedule& schedule, Kilotons most) {
    Draft draft{schedule, std::min(most, problem.costs().high)};
    return !schedule.leaps() && take_one_warp(problem, draft) ? Schedule(draft)
                                                              : plainest_within(problem, draft);
}

std::vector<Part> parts_of(const Problem& problem, const Schedule& schedule, const FuelAccount& account) {
    std::vector<Part> parts{{problem.start(), problem.destination(), 0, schedule.turns()}};
    for (const auto& [turn, stop] : schedule.stops) {
        parts.back().to = stop.at;
        parts.back().turns = turn - parts.back().turn;
        const bool gives = problem.terms().refuel || problem.model().perils().refuels_at(stop.at);
        parts.push_back({stop.at, problem.destination(), turn, schedule.turns() - turn,
                         gives ? account.on_planet(stop.at, problem.origin().turn + turn) : 0_kt,
                         stop.is_the_players});
    }
    return parts;
}

} // namespace

std::pair<int, std::ptrdiff_t> bother_of(std::span<const Steering> orders, Position destination) {
    return {change_count(orders),
            std::ssize(orders) - std::ranges::count(orders, destination, &Steering::waypoint)};
}

Schedule tidied(Problem& problem, Schedule schedule) {
    const Kilotons cost = schedule.cost;
    return plainest_within(problem, {std::move(schedule), cost});
}

std::optional<Schedule> plainest(Problem& problem, const Schedule& schedule, const FuelAccount& account) {
    if (schedule.stops.empty()) {
        // What a ship gains by a longer way is no saving, so there the cost says nothing of what is worth it.
        const bool gains = problem.model().may_undergo({Effect::GainsFuel});
        return plainest_leg(problem, schedule,
                            gains ? problem.costs().high : most_for_plain_orders(schedule.cost));
    }
    const std::vector<Part> parts = parts_of(problem, schedule, account);
    Kilotons to_spend = most_for_plain_orders(schedule.cost) - schedule.cost;
    std::optional<Schedule> joined = joined_legs(problem, parts, [&](std::size_t i, const Terms& terms) {
        const Part& part = parts[i];
        Problem leg(problem.model(), part.origin_in(problem), terms, problem.effort(), problem.leaps());
        const auto first = schedule.strides.begin() + part.turn;
        std::optional<Schedule> found = cheapest_with(leg, {first, first + part.turns}, leg.costs());
        if (found) {
            const Kilotons cost = found->cost;
            Draft plain{plainest_leg(leg, *found, cost + to_spend),
                        std::min(cost + to_spend, leg.costs().high)};
            if (!plain.leaps()) {
                share_warp(leg, plain, top_warp_of(schedule));
            }
            found = plain;
            to_spend -= found->cost - cost;
        }
        return found;
    });
    return joined && joined->load <= problem.loads().high ? joined : std::nullopt;
}

} // namespace warpline::routing
