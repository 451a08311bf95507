#include "routing/leaps/leap_guide.hpp"

#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

/// More jumps than the distance takes, and one for a way round, only cost.
int most_useful_leaps(const Problem& problem) {
    const int chunnels = problem.leaps().has(Gate::Kind::Opens) ? 1 : 0;
    if (!problem.leaps().jumps()) {
        return chunnels;
    }
    const int useful = static_cast<int>(length(problem.way()) / problem.leaps().ring.outer) + 2 + chunnels;
    const int paid = problem.model().scoops() || problem.world().rules().leap_cost == 0_kt
                         ? limits::route_turns
                         : problem.model().most_fuel().value / problem.world().rules().leap_cost.value;
    return std::min({useful, paid, limits::route_turns});
}

} // namespace

LeapGuide::LeapGuide(Problem& problem, By by)
    : problem_(problem), bound_(problem.leap_bound()), most_leaps_(most_useful_leaps(problem)) {
    LeapWays& ways = bound_.to_destination();
    aims_.push_back(
        {.at = problem_.destination(), .pull = ways.pull_at(problem_.destination()), .onward = {0}});
    planets_.emplace(problem_.destination(), destination);
    for (const Gate& gate : problem.leaps().gates) {
        if (by == By::Gates && !gate.company.empty()) {
            aims_.push_back({gate.entrance, ways.pull_at(gate.entrance), &gate});
            ++gates_;
        }
    }
    // Each round allows for one more gate in a row.
    constexpr int rounds = 3;
    for (int i = 0; i < rounds * gates_; ++i) {
        look_onward(aims_[1 + i % gates_]);
    }
}

double LeapGuide::by_way_of(const Aim& aim, Position from, int leaps) const {
    const auto onward = [&](int later) {
        return aim.onward[std::min<std::size_t>(later, aim.onward.size() - 1)];
    };
    double least = std::numeric_limits<double>::max();
    if (aim.gate != nullptr && aim.gate->kind == Gate::Kind::Opens) {
        return leaps > 0 ? onward(leaps - 1) : least;
    }
    const double distance = problem_.distance(from, aim.at);
    for (int jumps = 0; jumps <= leaps; ++jumps) {
        least = std::min(least, std::max(0.0, problem_.leaps().ring.gap(distance, jumps) - aim.pull) +
                                    onward(leaps - jumps));
    }
    return least;
}

void LeapGuide::look_onward(Aim& aim) {
    const Position from = aim.gate != nullptr ? aim.gate->exit : aim.at;
    const bool has_chunnelled = aim.gate != nullptr && aim.gate->is_chunnel();
    std::vector<double> onward;
    aim.turns_onward = limits::route_turns;
    for (int leaps = 0; leaps <= most_leaps_; ++leaps) {
        double least = bound_.to_destination().flown(from, leaps);
        for (int i = 1; i <= gates_; ++i) {
            if (!aims_[i].onward.empty() && !(has_chunnelled && aims_[i].gate->is_chunnel())) {
                least = std::min(least, by_way_of(aims_[i], from, leaps));
            }
        }
        onward.push_back(least);
        aim.turns_onward = std::min(aim.turns_onward, leaps + problem_.turns_to_fly(least));
    }
    aim.onward = std::move(onward);
}

int LeapGuide::aim_at_planet(Position at) {
    const auto [known, is_new] = planets_.try_emplace(at, static_cast<int>(aims_.size()));
    if (is_new) {
        look_onward(aims_.emplace_back(Aim{at, bound_.to_destination().pull_at(at)}));
    }
    return known->second;
}

/// The planets whose wells save the most on the straight way to an aim.
std::vector<int> LeapGuide::wells_toward(Position from, const Aim& aim) {
    constexpr std::size_t most = 3;
    const double direct = problem_.distance(from, aim.at);
    std::vector<std::pair<double, Position>> detours;
    for (const Planet& planet : problem_.world().game().planets) {
        const double detour =
            problem_.distance(from, planet.position) + problem_.distance(planet.position, aim.at) - direct;
        if (detour < problem_.world().rules().well.radius() && planet.position != from &&
            planet.position != aim.at) {
            detours.emplace_back(detour, planet.position);
        }
    }
    std::sort(detours.begin(), detours.end());
    std::vector<int> wells;
    for (std::size_t i = 0; i < std::min(most, detours.size()); ++i) {
        wells.push_back(aim_at_planet(detours[i].second));
    }
    return wells;
}

const std::vector<int>& LeapGuide::choices(Position at) {
    const auto [known, is_new] = choices_.try_emplace(at);
    if (!is_new) {
        return known->second;
    }
    std::set<int> all;
    for (int i = 0; i <= gates_; ++i) {
        all.insert(i);
        if (i <= 1) {
            const std::vector<int> wells = wells_toward(at, aims_[i]);
            all.insert(wells.begin(), wells.end());
        }
    }
    const double pull = problem_.world().longest_pull();
    for (const Planet& planet : problem_.world().game().planets) {
        const double distance = problem_.distance(at, planet.position);
        const bool is_one_move_away =
            distance <= problem_.moves().longest() + pull || problem_.leaps().ring.gap(distance, 1) <= pull;
        if (problem_.terms().orbit && is_one_move_away) {
            all.insert(aim_at_planet(planet.position));
        }
    }
    known->second.assign(all.begin(), all.end());
    return known->second;
}

double LeapGuide::slack(const Node& ship, const Aim& aim, double distance, const Attempt& attempt) {
    const int turns_left = attempt.turns - ship.turn;
    const bool still_has_to_leap = &aim == &aims_[destination] && !ship.has_leapt;
    if (still_has_to_leap && attempt.by == By::Gates) {
        return DistanceBound::nowhere;
    }
    const int most_jumps = problem_.leaps().jumps() ? std::min(most_leaps_, turns_left) : 0;
    double most = DistanceBound::nowhere;
    for (int jumps = still_has_to_leap ? 1 : 0; jumps <= most_jumps; ++jumps) {
        problem_.effort().spend(budget::step);
        const double way = problem_.leaps().ring.gap(distance, jumps) - aim.pull;
        if (std::max(1, jumps + problem_.turns_to_fly(way)) + aim.turns_onward > turns_left) {
            continue;
        }
        for (int later = 0; later < std::ssize(aim.onward) && jumps + later <= most_leaps_; ++later) {
            most = std::max(most, bound_.range().farthest(ship.turn, turns_left, jumps + later, ship.fuel) -
                                      way - aim.onward[later]);
        }
    }
    return most;
}

double LeapGuide::slack_beyond(const Node& ship, const Aim& aim, const Attempt& attempt) {
    const int turns_left = attempt.turns - ship.turn;
    double most = DistanceBound::nowhere;
    for (int leaps = 0; leaps < std::ssize(aim.onward); ++leaps) {
        most = std::max(most,
                        bound_.range().farthest(ship.turn, turns_left, leaps, ship.fuel) - aim.onward[leaps]);
    }
    return most;
}

} // namespace warpline::routing
