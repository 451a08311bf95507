#include "routing/safe_ways.hpp"

#include "base/limits.hpp"
#include "routing/front.hpp"

namespace warpline::routing {
namespace {

Position part_of_the_way(const Problem& problem, Offset way, double share) {
    return problem.space().fold(problem.start() + Offset{static_cast<int>(std::lround(share * way.dx)),
                                                         static_cast<int>(std::lround(share * way.dy))});
}

std::optional<Position> nearest_cell(const Space& space, const CellSet& cells, Position to) {
    std::optional<Position> nearest;
    cells.each_run([&](int y, CellRun run) {
        // Across a seam either end may be the nearest.
        for (const int x : {std::clamp(to.x, run.low, run.high), run.low, run.high}) {
            if (!nearest || squared_length(space.way(to, {x, y})) < squared_length(space.way(to, *nearest))) {
                nearest = {x, y};
            }
        }
    });
    return nearest;
}

} // namespace

bool SafeWays::is_too_late(int turns) const {
    return problem_.is_unsafe(problem_.destination(), turns);
}

bool SafeWays::is_beyond_sight(int turns) const {
    return problem_.origin().turn + turns > EnemyZones::exact_turns && is_too_late(turns) &&
           !is_too_late(EnemyZones::exact_turns - problem_.origin().turn);
}

int SafeWays::last_in_time(int least, int most) const {
    while (least < most && !is_too_late(least + 1)) {
        ++least;
    }
    return std::min(least, most);
}

bool SafeWays::is_straight_way_threatened(int turns) const {
    const Offset way = problem_.way();
    const double distance = std::max(1.0, length(way));
    const double per_turn = problem_.moves().longest() + problem_.world().longest_pull();
    for (int turn = 1; problem_.terms().safe && turn < turns; ++turn) {
        const int least = static_cast<int>(std::max(0.0, distance - (turns - turn) * per_turn));
        for (int flown = least; flown <= std::min(distance, turn * per_turn); ++flown) {
            if (problem_.is_unsafe(part_of_the_way(problem_, way, flown / distance), turn)) {
                return true;
            }
        }
    }
    return false;
}

bool SafeWays::rules_out(int turns) {
    if (is_too_late(turns)) {
        return true;
    }
    // A ship that runs short makes steps of its own.
    return is_straight_way_threatened(turns) && !problem_.terms().arrive_empty &&
           problem_.coverage(turns).geometry_holds && !places_after(turns).contains(problem_.destination());
}

const CellSet& SafeWays::places_after(int turns) {
    ShipModel& model = problem_.model();
    if (!moves_) {
        std::vector<Zone> zones = model.perils().zones();
        // A ship that lies still in debris hits none.
        std::erase_if(zones,
                      [](const Zone& zone) { return zone.kind == Danger::Kind::Debris || zone.radius < 0; });
        Abilities drive;
        drive.add_if(model.ship().can(Ability::Gravitonic), Ability::Gravitonic);
        moves_.emplace(problem_.world(), drive, model.top_warp(), std::move(zones));
        places_.emplace_back(problem_.space().fold(problem_.start()));
    }
    while (std::ssize(places_) <= turns) {
        const int turn = problem_.origin().turn + static_cast<int>(places_.size());
        places_.push_back(moves_->by_flight(places_.back()).without(model.enemies().cells_by(turn)));
    }
    return places_[turns];
}

/// The safe place, a turn's flight before `at`, that comes nearest to an even pace on a straight line.
std::optional<Position> SafeWays::place_before(Position at, int turn) {
    const Space& space = problem_.space();
    CellSet entrances;
    for (const Position cell : problem_.entrances(at)) {
        entrances.add(cell);
    }
    const CellSet& safe = places_after(turn - 1);
    // Each step can be flown backward.
    return nearest_cell(space, moves_->stops_from(entrances).within(safe),
                        part_of_the_way(problem_, space.way(problem_.start(), at), (turn - 1.0) / turn));
}

std::optional<Itinerary> SafeWays::way_round(int turns) {
    if (is_too_late(turns) || !is_straight_way_threatened(turns)) {
        return std::nullopt;
    }
    const Space& space = problem_.space();
    const auto pull_at = [&](Position at) {
        return space.planet_at(at) != nullptr ? problem_.world().rules().well.radius() : 0;
    };
    Itinerary landmarks{{.at = problem_.destination(), .pull = pull_at(problem_.destination()), .next = {0}}};
    for (int turn = turns; turn > 0; --turn) {
        const Landmark ahead = landmarks.back();
        const std::optional<Position> at = turn > 1 ? place_before(ahead.at, turn) : problem_.start();
        if (!at) {
            return std::nullopt;
        }
        landmarks.push_back({.at = *at,
                             .pull = pull_at(*at),
                             .rest = to_go(space, *at, ahead),
                             .passed_by = true,
                             .next = {static_cast<int>(landmarks.size()) - 1}});
    }
    return landmarks;
}

bool enemies_bar_the_way(Problem& problem) {
    if (!problem.terms().safe) {
        return false;
    }
    const int most_turns = problem.terms().max_turns.value_or(limits::route_turns);
    int fewest = problem.fewest_turns();
    while (fewest <= most_turns && !problem.lower_bound(fewest, problem.costs().high)) {
        ++fewest;
    }
    const SafeWays& ways = problem.safe_ways();
    for (int turns = fewest; turns <= std::min(most_turns, fewest + Terms::usual_more_turns); ++turns) {
        if (ways.is_too_late(turns) || ways.is_straight_way_threatened(turns)) {
            return true;
        }
    }
    return false;
}

} // namespace warpline::routing
