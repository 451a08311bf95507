#include "routing/orbit_graph.hpp"

#include "base/bisection.hpp"
#include "base/limits.hpp"
#include "routing/budget.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

/// The least fuel up to `most` that is `enough`, which more then is too. It looks near `guess` first.
template <typename Enough>
std::optional<Kilotons> least_that_is(Kilotons guess, Kilotons most, const Enough& enough) {
    constexpr Kilotons margin{16};
    return gallop_to_least(0_kt, most, guess + margin, enough);
}

} // namespace

OrbitGraph::OrbitGraph(Problem& problem) : problem_(problem) {
    add_place(problem.start());
    for (int place = 0; place < std::ssize(places_); ++place) {
        if (place == 0 || places_[place].is_a_planet) {
            link_up(place);
        }
    }
    destination_ = index_of(problem.destination());
    count_turns_to_go();
}

int OrbitGraph::add_place(Position at) {
    const auto [known, is_new] = indices_.try_emplace(at, static_cast<int>(places_.size()));
    if (is_new) {
        places_.push_back(
            {at, problem_.space().planet_at(at) != nullptr, problem_.model().perils().refuels_at(at)});
    }
    return known->second;
}

std::optional<int> OrbitGraph::index_of(Position at) const {
    const auto found = indices_.find(at);
    return found != indices_.end() ? std::optional(found->second) : std::nullopt;
}

void OrbitGraph::link_up(int from) {
    const World& world = problem_.world();
    const Space& space = world.space();
    const std::vector<Ring>& rings = problem_.moves().rings();
    const Position at = places_[from].at;
    const double farthest = problem_.moves().longest() + world.longest_pull();
    const std::optional<double> max_risk = problem_.terms().max_risk;
    const MinedAreas fields =
        max_risk ? areas_within(space, problem_.mines().least(), at, farthest) : MinedAreas();
    const auto is_in_time = [&](Position planet) {
        return problem_.distance(problem_.start(), planet) +
                   problem_.distance(planet, problem_.destination()) <=
               problem_.longest_way();
    };
    std::set<Position> goals{problem_.destination()};
    for (const Planet& planet : world.game().planets) {
        if (length(space.way(at, planet.position)) <= farthest && is_in_time(planet.position)) {
            goals.insert(planet.position);
        }
    }
    for (const Position goal : goals) {
        if (goal != problem_.destination() && problem_.model().perils().bars_a_stop_at(goal)) {
            continue;
        }
        Link link{.least_risk = 1};
        std::map<int, int> cheapest_by_kind;
        for (const Position cell : problem_.entrances(goal)) {
            const std::span<const Hop* const> hops = problem_.moves().making(space.way(at, cell));
            if (hops.empty() || problem_.model().perils().bars({at, space.way(at, cell)})) {
                continue;
            }
            problem_.effort().spend(std::ssize(hops));
            for (const Hop* hop : hops) {
                const Warp warp = rings[hop->ring].warp;
                if (pulled_to(world, cell, {.flight = {.warp = warp}, .move = {.step = hop->step}}) != goal) {
                    continue;
                }
                // A ship that drifts from its start with an empty tank meets no mines.
                const bool may_drift = from == 0 && squared_length(hop->step) <= 2;
                const double risk =
                    may_drift ? 0
                              : mine_risk(world, fields, {at, hop->step}, warp, problem_.model().may_cloak());
                if (!problem_.terms().is_too_risky(risk)) {
                    link.hops.push_back(hop);
                    link.least_risk = std::min(link.least_risk, risk);
                    // At one warp the rings go by rising price, but a ramscoop may gain by a longer hop.
                    int& cheapest =
                        cheapest_by_kind
                            .try_emplace(problem_.model().scoops() ? hop->ring : warp.value, hop->ring)
                            .first->second;
                    cheapest = std::min(cheapest, hop->ring);
                }
            }
        }
        for (const auto& [kind, ring] : cheapest_by_kind) {
            link.rings.push_back(ring);
        }
        if (!link.hops.empty()) {
            link.to = add_place(goal);
            places_[from].links.push_back(std::move(link));
        }
    }
}

void OrbitGraph::count_turns_to_go() {
    constexpr double no_way = 2;
    std::vector<double> least_risk(places_.size(), no_way);
    for (int turns = 1; turns <= limits::route_turns; ++turns) {
        const std::vector<double> with_a_turn_less = least_risk;
        for (std::size_t from = 0; from < places_.size(); ++from) {
            for (const Link& link : places_[from].links) {
                const double ahead = link.to == destination_ ? 0 : with_a_turn_less[link.to];
                const double risk = ahead == no_way ? no_way : either(link.least_risk, ahead);
                if (risk < least_risk[from] - 1e-12 && !problem_.terms().is_too_risky(risk)) {
                    least_risk[from] = risk;
                    places_[from].turns_to_go = places_[from].turns_to_go.value_or(turns);
                }
            }
        }
        if (least_risk == with_a_turn_less) {
            return;
        }
    }
}

std::optional<int> OrbitGraph::fewest_turns() const {
    return places_.front().turns_to_go;
}

std::optional<OrbitGraph::Need> OrbitGraph::need(int place, int turn, const Attempt& attempt) {
    const int turns_left = attempt.turns - turn;
    if (places_[place].turns_to_go.value_or(turns_left + 1) > turns_left) {
        return std::nullopt;
    }
    if (std::exchange(finish_, attempt.finish) != attempt.finish) {
        needs_.clear();
    }
    const std::size_t row =
        (turns_left - 1) * (problem_.stage(limits::route_turns) + 1) + problem_.stage(turn);
    needs_.resize(std::max(needs_.size(), row + 1));
    needs_[row].resize(places_.size());
    if (!needs_[row][place]) {
        const std::optional<Need> found = work_out_need(place, turn, attempt);
        needs_[row][place] = found;
    }
    return *needs_[row][place];
}

std::optional<OrbitGraph::Need> OrbitGraph::work_out_need(int place, int turn, const Attempt& attempt) {
    const bool is_last = turn + 1 == attempt.turns;
    std::optional<Need> least;
    for (const Link& link : places_[place].links) {
        problem_.effort().spend(budget::visited_node);
        std::optional<Need> then;
        if (is_last && link.to == destination_) {
            then = Need{attempt.finish.reserve};
        } else if (!is_last && places_[link.to].is_a_planet && !places_[link.to].is_a_stop) {
            then = need(link.to, turn + 1, attempt);
        }
        if (!then || problem_.terms().is_too_risky(either(link.least_risk, then->risk))) {
            continue;
        }
        std::optional<Kilotons> fuel;
        if (is_last && attempt.finish.empty) {
            const double way = length(problem_.space().way(places_[place].at, problem_.destination())) -
                               problem_.world().longest_pull();
            fuel = least_that_is(0_kt, problem_.model().most_fuel(), [&](Kilotons tried) {
                return problem_.flyable(attempt, turn, tried) >= std::max(0.0, way);
            });
        } else {
            fuel = least_fuel(link, turn, then->fuel, is_last);
        }
        if (fuel) {
            const double risk = either(link.least_risk, then->risk);
            least =
                least ? Need{std::min(least->fuel, *fuel), std::min(least->risk, risk)} : Need{*fuel, risk};
        }
    }
    return least;
}

std::optional<Kilotons> OrbitGraph::least_fuel(const Link& link, int turn, Kilotons wanted, bool arriving) {
    return least_that_is(wanted, problem_.model().most_fuel(), [&](Kilotons fuel) {
        problem_.effort().spend(1);
        const std::span<const FuelTable::Entry> prices = problem_.prices(turn, fuel).by_ring;
        return std::any_of(link.rings.begin(), link.rings.end(), [&](int ring) {
            return (arriving ? prices[ring].arriving : prices[ring].left) >= wanted;
        });
    });
}

} // namespace warpline::routing
