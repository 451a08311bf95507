#include "routing/tidying.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {
namespace {

int change_count(const std::vector<Steering>& orders) {
    int count = 0;
    for (std::size_t i = 1; i < orders.size(); ++i) {
        count += changes_between(orders[i - 1], orders[i]);
    }
    return count;
}

/// Takes `orders` for the course if they are simpler and cost no more.
bool adopt_if_simpler(Problem& problem, Course& course, const std::vector<Steering>& orders) {
    const auto effort = [&](const std::vector<Steering>& each) {
        return std::pair(change_count(each), std::count_if(each.begin(), each.end(), [&](const Steering& o) {
                             return o.waypoint != problem.destination();
                         }));
    };
    if (effort(orders) >= effort(course.steering)) {
        return false;
    }
    std::optional<Course> simpler = checked(problem, orders, course.load);
    if (!simpler || simpler->cost > course.cost) {
        return false;
    }
    course = std::move(*simpler);
    return true;
}

/// Lets a run of turns take the warp, the waypoint or both from a neighbour, or aim at the destination.
bool merge_neighbours(Problem& problem, Course& course) {
    const auto count = std::ssize(course.steering);
    for (std::ptrdiff_t first = 0; first < count; ++first) {
        for (std::ptrdiff_t last = first; last < std::min(count, first + 4); ++last) {
            const Steering direct{course.steering[first].warp, problem.destination()};
            for (const Steering model : {course.steering[std::max<std::ptrdiff_t>(0, first - 1)],
                                         course.steering[std::min(count - 1, last + 1)], direct}) {
                for (const auto& [take_warp, take_waypoint] :
                     {std::pair(true, true), std::pair(false, true), std::pair(true, false)}) {
                    std::vector<Steering> orders = course.steering;
                    for (auto i = first; i <= last; ++i) {
                        orders[i] = {take_warp ? model.warp : orders[i].warp,
                                     take_waypoint ? model.waypoint : orders[i].waypoint};
                    }
                    if (adopt_if_simpler(problem, course, orders)) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

} // namespace

Course tidied(Problem& problem, Course course) {
    constexpr int most_changes_searched = 4;
    std::vector<Position> aims = problem.entrances(problem.destination());
    for (int changes = 0; changes <= most_changes_searched && changes < change_count(course.steering);
         ++changes) {
        // With a change or more to spend, the points around the destination would only swell the search.
        aims.resize(changes == 0 ? aims.size() : 1);
        for (const Steering& order : course.steering) {
            if (std::find(aims.begin(), aims.end(), order.waypoint) == aims.end()) {
                aims.push_back(order.waypoint);
            }
        }
        const Attempt attempt = problem.attempt(course.turns(), course.cost);
        for (const std::size_t count : {std::size_t{1}, aims.size()}) {
            const SearchResult found =
                search_aimed(problem, attempt, Dumping::Barred, problem.effort().spent() + budget::tidying,
                             std::span(aims).first(count), changes);
            if (found.orders && adopt_if_simpler(problem, course, *found.orders)) {
                break;
            }
        }
    }
    while (merge_neighbours(problem, course)) {
    }
    return course;
}

} // namespace warpline::routing
