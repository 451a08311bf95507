#include "routing/tidying.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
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

/// Fewer changes come first, and then fewer waypoints that are not the destination.
std::pair<int, std::ptrdiff_t> bother_of(const Problem& problem, std::span<const Steering> orders) {
    const auto aims_elsewhere = [&](const Steering& order) {
        return order.waypoint != problem.destination();
    };
    return {change_count(orders), std::ranges::count_if(orders, aims_elsewhere)};
}

bool adopt_if_no_dearer(Problem& problem, Schedule& schedule, const std::vector<Steering>& orders) {
    std::vector<Stride> strides = schedule.strides;
    for (std::size_t turn = 0; turn < strides.size(); ++turn) {
        strides[turn].steering = orders[turn];
    }
    std::optional<Schedule> simpler = checked(problem, strides, schedule.load);
    if (!simpler || simpler->cost > schedule.cost) {
        return false;
    }
    schedule = std::move(*simpler);
    return true;
}

/// Lets the turns from `first` to `last` take the warp, the waypoint or both from a neighbour, or aim at the
/// destination.
bool merge_run(Problem& problem, Schedule& schedule, std::size_t first, std::size_t last) {
    const std::vector<Steering> steering = steering_of(schedule.strides);
    const std::size_t before = first == 0 ? 0 : first - 1;
    const std::size_t after = std::min(steering.size() - 1, last + 1);
    const auto bother_nearby = [&](std::span<const Steering> orders) {
        return bother_of(problem, orders.subspan(before, after - before + 1));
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
                adopt_if_no_dearer(problem, schedule, orders)) {
                return true;
            }
        }
    }
    return false;
}

/// Each try plays the whole schedule, so for one of very many turns this stops at `limit`.
bool merge_neighbours(Problem& problem, Schedule& schedule, std::int64_t limit) {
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
void search_for_fewer_changes(Problem& problem, Schedule& schedule) {
    constexpr int most_changes_searched = 4;
    std::vector<Position> aims = problem.entrances(problem.destination());
    bool tries_other_aims = true;
    for (int changes = 0;
         changes <= most_changes_searched && changes < change_count(steering_of(schedule.strides));
         ++changes) {
        const auto search = [&](std::size_t count) {
            const SearchResult found = search_aimed(
                problem, problem.attempt(schedule.turns(), schedule.cost), Dumping::Barred,
                problem.effort().spent() + budget::tidying, std::span(aims).first(count), changes);
            const bool is_plainer = found.strides && bother_of(problem, steering_of(*found.strides)) <
                                                         bother_of(problem, steering_of(schedule.strides));
            return std::pair(found.finished, is_plainer && adopt_if_no_dearer(problem, schedule,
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
void aim_at_its_end(Problem& problem, Schedule& schedule, int turn) {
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
    adopt_if_no_dearer(problem, schedule, orders);

    // A jump works at any warp, and one that fails is flown at it.
    if (const Warp usual = problem.model().ship().orders.warp; stride.jumps && usual.value > 0) {
        orders = steering_of(schedule.strides);
        orders[turn].warp = std::min(orders[turn].warp, usual);
        adopt_if_no_dearer(problem, schedule, orders);
    }
}

/// From the last turn back, each flight takes over the next one's waypoint, or else aims at its own end.
void aim_plainly_between_leaps(Problem& problem, Schedule& schedule) {
    for (int turn = schedule.turns() - 1; turn >= 0; --turn) {
        std::vector<Steering> orders = steering_of(schedule.strides);
        if (turn + 1 < schedule.turns() && schedule.strides[turn].is_a_flight() &&
            !schedule.strides[turn + 1].jumps) {
            orders[turn].waypoint = orders[turn + 1].waypoint;
            if (adopt_if_no_dearer(problem, schedule, orders)) {
                continue;
            }
        }
        aim_at_its_end(problem, schedule, turn);
    }
}

} // namespace

Schedule tidied(Problem& problem, Schedule schedule) {
    if (schedule.leaps()) {
        aim_plainly_between_leaps(problem, schedule);
        return schedule;
    }
    search_for_fewer_changes(problem, schedule);
    const std::int64_t limit = problem.effort().spent() + budget::merging_orders;
    while (merge_neighbours(problem, schedule, limit)) {
    }
    return schedule;
}

} // namespace warpline::routing
