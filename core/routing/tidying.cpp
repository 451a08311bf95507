#include "routing/tidying.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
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
    std::optional<Schedule> simpler = checked(problem, orders, schedule.load);
    if (!simpler || simpler->cost > schedule.cost) {
        return false;
    }
    schedule = std::move(*simpler);
    return true;
}

/// Lets the turns from `first` to `last` take the warp, the waypoint or both from a neighbour, or aim at the
/// destination.
bool merge_run(Problem& problem, Schedule& schedule, std::size_t first, std::size_t last) {
    const std::vector<Steering> steering = schedule.steering();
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

bool merge_neighbours(Problem& problem, Schedule& schedule) {
    constexpr std::size_t longest_run = 4;
    const std::size_t count = schedule.strides.size();
    bool has_merged = false;
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t last = first; last < std::min(count, first + longest_run); ++last) {
            while (merge_run(problem, schedule, first, last)) {
                has_merged = true;
            }
        }
    }
    return has_merged;
}

} // namespace

Schedule tidied(Problem& problem, Schedule schedule) {
    constexpr int most_changes_searched = 4;
    std::vector<Position> aims = problem.entrances(problem.destination());
    for (int changes = 0; changes <= most_changes_searched && changes < change_count(schedule.steering());
         ++changes) {
        // With a change or more to spend, the points around the destination would only swell the search.
        aims.resize(changes == 0 ? aims.size() : 1);
        for (const Steering& order : schedule.steering()) {
            if (std::find(aims.begin(), aims.end(), order.waypoint) == aims.end()) {
                aims.push_back(order.waypoint);
            }
        }
        const Attempt attempt = problem.attempt(schedule.turns(), schedule.cost);
        for (const std::size_t count : {std::size_t{1}, aims.size()}) {
            const SearchResult found =
                search_aimed(problem, attempt, Dumping::Barred, problem.effort().spent() + budget::tidying,
                             std::span(aims).first(count), changes);
            if (found.orders && bother_of(problem, *found.orders) < bother_of(problem, schedule.steering()) &&
                adopt_if_no_dearer(problem, schedule, *found.orders)) {
                break;
            }
        }
    }
    while (merge_neighbours(problem, schedule)) {
    }
    return schedule;
}

} // namespace warpline::routing
