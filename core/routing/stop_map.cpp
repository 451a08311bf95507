#include "routing/stop_map.hpp"

#include "base/bisection.hpp"
#include "routing/budget.hpp"
#include "turn/phases.hpp"

#include <ranges>
#include <set>

namespace warpline::routing {

StopMap::StopMap(Problem& problem, int most)
    : problem_(problem), leaps_(problem.leaps()), places_{{problem.start()}, {problem.destination()}},
      to_a_stop_(problem.model().prices()), to_the_end_(problem.model().prices()) {
    const Perils& perils = problem.model().perils();
    const auto turns_between = [&](Position from, Position to) {
        int fewest = turns_to_fly(length(problem.space().way(from, to)));
        for (const Shortcut& shortcut : shortcuts(from, to)) {
            fewest = std::min(fewest, shortcut.turns);
        }
        return fewest;
    };
    std::vector<std::tuple<int, double, Position, bool>> ranked;
    for (const Landmark& landmark : problem.wells().within(std::numeric_limits<double>::infinity())) {
        const Position at = landmark.at;
        const Planet* planet = problem.space().planet_at(at);
        const bool is_a_base = perils.refuels_at(at);
        const bool is_a_depot = problem.terms().refuel && planet != nullptr &&
                                planet->owner == problem.world().game().player && planet->surface &&
                                planet->surface->fuel > 0_kt && at != problem.start() &&
                                at != problem.destination();
        if ((is_a_base || is_a_depot) && !perils.unloads_at(at)) {
            const int turns = leaps_.empty() ? 0
                                             : turns_between(problem.start(), at) +
                                                   turns_between(at, problem.destination());
            way_to_the_nearest_ = std::min(way_to_the_nearest_, landmark.from_start);
            ranked.emplace_back(turns, landmark.from_start + landmark.rest, at, is_a_base);
        }
    }
    std::ranges::sort(ranked);
    for (const auto& [turns, way, at, is_a_base] : ranked) {
        if (is_a_base) {
            way_by_a_base_ = std::min(way, way_by_a_base_.value_or(way));
        }
        if (size() - destination <= most) {
            places_.push_back({at, is_a_base});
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
        known->second = ways_from(problem_.world(), places_[from].at, landmarks_, longest_hop);
        problem_.effort().spend(budget::bounds);
    }
    return known->second[to];
}

std::optional<Kilotons> StopMap::least_load(double way, int turn, int turns, bool is_last) {
    if (way > turns * (problem_.moves().longest() + 1e-6)) {
        return std::nullopt;
    }
    const Terms& terms = problem_.terms();
    const Finish as_asked = terms.arrive_empty ? Finish{.empty = true} : Finish{terms.reserve};
    DistanceBound& lengths = is_last ? to_the_end_ : to_a_stop_;
    const auto gets_there = [&](Kilotons load) {
        return lengths.farthest(problem_.origin().turn + turn, turns, is_last ? as_asked : Finish{1_kt},
                                load) >= way;
    };
    constexpr Kilotons first_stride{32};
    return gallop_to_least(turn == 0 ? 0_kt : 1_kt, problem_.model().most_fuel(), first_stride, gets_there);
}

bool StopMap::can_reach_a_stop(int most_turns, Kilotons most_load) {
    return std::ranges::any_of(std::views::iota(1, most_turns + 1), [&](int turns) {
        const std::optional<Kilotons> load = least_load(way_to_the_nearest_, 0, turns, false);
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
            shortcut.turns <= turns ? least_load(shortcut.flown, turn,
                                                 std::max(1, turns - shortcut.paid_leaps), to == destination)
                                    : std::nullopt;
        const Kilotons load = flying.value_or(0_kt) + shortcut.paid_leaps * jump_cost;
        if (flying && load <= problem_.model().most_fuel() && (!best || load < best->load)) {
            best = {load, shortcut.has_chunnel};
        }
    }
    return best;
}

} // namespace warpline::routing
