#include "routing/stop_map.hpp"

#include "base/bisection.hpp"
#include "routing/budget.hpp"
#include "turn/phases.hpp"

#include <ranges>
#include <set>

namespace warpline::routing {

StopMap::StopMap(Problem& problem, int most)
    : problem_(problem),
      leaps_(problem.leaps()), places_{
                                   {.at = problem.start(), .rest = problem.wells().shortest()},
                                   {.at = problem.destination(), .from_start = problem.wells().shortest()}} {
    const Perils& perils = problem.model().perils();
    const auto turns_between = [&](Position from, Position to) {
        int fewest = turns_to_fly(length(problem.space().way(from, to)));
        for (const Shortcut& shortcut : shortcuts(from, to)) {
            fewest = std::min(fewest, shortcut.turns);
        }
        return fewest;
    };
    std::vector<std::pair<int, Place>> ranked; // by the fewest turns with leaps
    for (const Landmark& landmark : problem.wells().within(std::numeric_limits<double>::infinity())) {
        const Position at = landmark.at;
        const Planet* planet = problem.space().planet_at(at);
        const bool is_a_base = perils.refuels_at(at);
        const bool is_a_depot = problem.terms().refuel && problem.world().game().is_own(planet) &&
                                planet->surface->fuel > 0_kt && at != problem.start() &&
                                at != problem.destination();
        if ((is_a_base || is_a_depot) && !perils.bars_a_stop_at(at)) {
            const int turns = leaps_.empty() ? 0
                                             : turns_between(problem.start(), at) +
                                                   turns_between(at, problem.destination());
            way_to_the_nearest_ = std::min(way_to_the_nearest_, landmark.from_start);
            ranked.emplace_back(turns, Place{at, is_a_base, landmark.from_start, landmark.rest});
        }
    }
    std::ranges::sort(ranked, {}, [](const auto& each) {
        return std::tuple(each.first, each.second.from_start + each.second.rest, each.second.at);
    });
    for (const auto& [turns, place] : ranked) {
        const double way = place.from_start + place.rest;
        if (place.is_a_base) {
            way_by_a_base_ = std::min(way, way_by_a_base_.value_or(way));
        }
        if (size() - destination <= most) {
            places_.push_back(place);
        } else {
            way_by_others_ = std::min(way, way_by_others_.value_or(way));
        }
    }
    std::ranges::transform(places_, std::back_inserter(landmarks_), &Place::at);
    for (const Planet& planet : problem.world().game().planets) {
        if (std::ranges::find(places_, planet.position, &Place::at) == places_.end()) {
            landmarks_.push_back(planet.position);
        }
    }
}

int StopMap::turns_to_fly(double distance) const {
    const double per_turn = problem_.moves().longest() + problem_.world().rules().well.radius();
    return static_cast<int>(std::min<double>(std::ceil(distance / per_turn), limits::route_turns));
}

double StopMap::way(int from, int to) {
    const auto [known, is_new] = ways_.try_emplace(from);
    if (is_new) {
        const double longest_hop = problem_.terms().orbit
                                       ? problem_.moves().longest() + problem_.world().longest_pull() -
                                             problem_.world().rules().well.radius() + 1e-6
                                       : std::numeric_limits<double>::infinity();
        known->second = problem_.model().ways(places_[from].at, landmarks_, longest_hop);
        problem_.effort().spend(budget::bounds);
    }
    return known->second[to];
}

Finish StopMap::least_finish(int place) const {
    const Terms& terms = problem_.terms();
    if (place != destination) {
        return {1_kt};
    }
    return terms.arrive_empty ? Finish{.empty = true} : Finish{terms.reserve};
}

bool StopMap::has_enough_tables() const {
    constexpr int part_for_tables = 3;
    return spent_on_tables_ > problem_.effort().budget() / part_for_tables;
}

std::optional<Kilotons> StopMap::least_load(double way, int turn, int turns, Finish finish) {
    if (problem_.turns_to_fly(way) > turns) {
        return std::nullopt;
    }
    DistanceBound& lengths = by_finish_.try_emplace(finish, problem_.model().prices()).first->second;
    const auto gets_there = [&](Kilotons load) {
        return lengths.farthest(problem_.origin().turn + turn, turns, finish, load) >= way;
    };
    constexpr Kilotons first_stride{32};
    const std::optional<Kilotons> load = gallop_to_least(
        turn == 0 ? 0_kt : 1_kt, problem_.model().most_fuel(), finish.reserve + first_stride, gets_there);
    const std::int64_t nodes = budget::edge + lengths.take_work();
    spent_on_tables_ += finish.reserve > std::max(1_kt, problem_.terms().reserve) ? nodes : 0;
    problem_.effort().spend(nodes);
    return load;
}

std::optional<Kilotons> StopMap::least_burn(double way, int turn, int turns, Kilotons load) {
    const int stage = problem_.stage(turn);
    DistanceBound& lengths = by_load_.try_emplace({stage, load}, problem_.model().prices()).first->second;
    const std::optional<Kilotons> left = lengths.most_left(stage, load, turns, way);
    problem_.effort().spend(lengths.take_work());
    return left ? std::optional(load - *left) : std::nullopt;
}

bool StopMap::can_reach_a_stop(int most_turns, Kilotons most_load) {
    return std::ranges::any_of(std::views::iota(1, most_turns + 1), [&](int turns) {
        const std::optional<Kilotons> load = least_load(way_to_the_nearest_, 0, turns, {1_kt});
        return load && *load <= most_load;
    });
}

/// By jumps alone, or by one gate with any jumps before and after it.
std::vector<StopMap::Shortcut> StopMap::shortcuts(Position from, Position to) const {
    const auto by_jumps = [&](Position a, Position b) {
        const double distance = length(problem_.space().way(a, b));
        const int most_jumps = leaps_.jumps() ? static_cast<int>(distance / leaps_.ring.outer) + 2 : 0;
        std::vector<Shortcut> ways;
        for (int jumps = 0; jumps <= most_jumps; ++jumps) {
            const double flown = leaps_.ring.gap(distance, jumps);
            ways.push_back({jumps + turns_to_fly(flown), jumps,
                            std::max(0.0, flown - problem_.world().rules().well.radius())});
        }
        return ways;
    };
    std::vector<Shortcut> all = by_jumps(from, to);
    all.erase(all.begin());
    for (const Gate& gate : leaps_.gates) {
        const bool opens = gate.kind == Gate::Kind::Opens;
        if (gate.company.empty()) {
            continue;
        }
        for (const Shortcut& before : opens ? std::vector<Shortcut>{{1, 1}} : by_jumps(from, gate.entrance)) {
            for (const Shortcut& after : by_jumps(gate.exit, to)) {
                all.push_back({std::max(1, before.turns) + after.turns, before.paid_leaps + after.paid_leaps,
                               before.flown + after.flown, gate.is_chunnel()});
            }
        }
    }
    return all;
}

std::optional<StopMap::Leaping> StopMap::load_with_leaps(int from, int to, int turn, int turns) {
    if (leaps_.empty()) {
        return std::nullopt;
    }
    const auto [known, is_new] = shortcuts_.try_emplace({from, to});
    if (is_new) {
        known->second = shortcuts(places_[from].at, places_[to].at);
    }
    problem_.effort().spend(std::ssize(known->second) / budget::links_per_node);
    std::optional<Leaping> best;
    for (const Shortcut& shortcut : known->second) {
        const std::optional<Kilotons> flying =
            shortcut.turns <= turns
                ? least_load(shortcut.flown, turn, std::max(1, turns - shortcut.paid_leaps), least_finish(to))
                : std::nullopt;
        const Kilotons load =
            flying.value_or(0_kt) + shortcut.paid_leaps * problem_.world().rules().leap_cost;
        if (flying && load <= problem_.model().most_fuel() && (!best || load < best->load)) {
            best = {load, shortcut.has_chunnel};
        }
    }
    return best;
}

} // namespace warpline::routing
