#include "routing/leaps/leap_moves.hpp"
#include "turn/phases.hpp"

#include <numbers>

namespace warpline::routing {
namespace {

Offset at_angle(double size, double angle) {
    return {static_cast<int>(std::lround(size * std::cos(angle))),
            static_cast<int>(std::lround(size * std::sin(angle)))};
}

Stride jump_by(const LeapModel& model, Position from, Offset waypoint) {
    return {{model.problem().model().top_warp(), from + waypoint}, true};
}

/// The cell on the ring that is nearest to a goal which lies off it.
std::optional<Offset> nearest_on_ring(const LeapModel& model, Offset goal) {
    constexpr int window = 5;
    const double distance = length(goal);
    const Offset guess =
        at_angle(std::clamp(distance, model.ring().inner, model.ring().outer), angle_of(goal));
    const auto rest = [&](Offset cell) { return squared_length({goal.dx - cell.dx, goal.dy - cell.dy}); };
    std::optional<Offset> best;
    for (int dy = -window; dy <= window; ++dy) {
        for (int dx = -window; dx <= window; ++dx) {
            if (const Offset cell{guess.dx + dx, guess.dy + dy};
                model.is_on_ring(cell) && (!best || rest(cell) < rest(*best))) {
                best = cell;
            }
        }
    }
    return best;
}

} // namespace

std::vector<Stride> strides_onto(LeapModel& model, const Underway& from, Position goal, bool uses_well) {
    constexpr std::ptrdiff_t most_cells = 4;
    Problem& problem = model.problem();
    const Space& space = problem.space();
    const double distance = model.distance(from.at, goal);
    const double pull = problem.world().longest_pull();
    const bool may_fly = distance <= problem.moves().longest() + pull;
    std::vector<Stride> strides;
    if (!may_fly && model.ring().gap(distance, 1) > pull) {
        return strides;
    }
    std::vector<Position> cells = uses_well ? problem.entrances(goal) : std::vector{goal};
    // Not every cell of a well catches a ship that jumps.
    for (const Position cell : cells) {
        const Offset waypoint = space.way(from.at, cell);
        if (model.is_on_ring(waypoint) && pulled_to(problem.world(), cell, {.jumped = true}) == goal) {
            strides.push_back(jump_by(model, from.at, waypoint));
            break;
        }
    }
    if (may_fly && !cells.empty()) {
        // The goal itself, which is the plainest order, and the cells that save the most.
        const auto end = cells.begin() + std::min(most_cells, std::ssize(cells));
        std::ranges::partial_sort(cells.begin() + 1, end, cells.end(), {}, [&](Position cell) {
            return std::pair(squared_length(space.way(from.at, cell)), cell);
        });
        for (auto cell = cells.begin(); cell != end; ++cell) {
            for (const Hop* hop : problem.moves().making(space.way(from.at, *cell))) {
                strides.push_back({{problem.moves().rings()[hop->ring].warp, from.at + hop->waypoint}});
            }
        }
    }
    return strides;
}

std::vector<Stride> jumps_toward(const LeapModel& model, Position from, Position goal, bool fans_out) {
    const JumpRing& ring = model.ring();
    const Offset way = model.problem().space().way(from, goal);
    const double distance = length(way);
    const double heading = angle_of(way);
    // The middle of the ring comes first, since its edges are less well attested.
    const double middle = ring.outer - 10;
    std::vector<Stride> strides;
    const auto add = [&](std::optional<Offset> waypoint) {
        if (waypoint && model.is_on_ring(*waypoint)) {
            strides.push_back(jump_by(model, from, *waypoint));
        }
    };
    if (distance < 2 * middle) {
        for (const int side : {1, -1}) {
            add(at_angle(middle, heading + side * std::acos(distance / (2 * middle))));
        }
    } else {
        add(at_angle(middle, heading));
    }
    add(nearest_on_ring(model, way));
    constexpr int headings = 36;
    for (int i = 1; fans_out && i < headings; ++i) {
        for (const double size : {ring.outer - 19, ring.outer - 1}) {
            add(at_angle(size, heading + 2 * std::numbers::pi * i / headings));
        }
    }
    return strides;
}

Stride flight_toward(const LeapModel& model, const Ring& ring, Position from, Position goal, double degrees) {
    Offset target = model.problem().space().way(from, goal);
    if (degrees != 0) {
        target = at_angle(2 * ring.longest + 1, angle_of(target) + degrees * std::numbers::pi / 180);
    }
    double limit = std::numeric_limits<double>::max();
    Offset waypoint;
    ring.each_near(target, angle_of(target), limit, [&](const Hop& hop, double q) {
        limit = q;
        waypoint = hop.waypoint;
    });
    return {{ring.warp, from + waypoint}};
}

} // namespace warpline::routing
