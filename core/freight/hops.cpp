#include "freight/hops.hpp"

#include "advice/wishes.hpp"
#include "groups/group.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <algorithm>
#include <set>

namespace warpline::freight {
namespace {

// Of the depots that a hop leads to. More of each gained nothing in the sample games.
constexpr std::size_t nearest_targets = 14;
constexpr std::size_t best_sinks = 10;
constexpr std::size_t best_sources = 8;
constexpr std::size_t best_sources_of_a_named_want = 3;

double rate_of(const World& world, const Flight& flight) {
    return static_cast<double>(groups::carrying_cost(world.rules().movement, flight)) / limits::mass;
}

} // namespace

Hops::Hops(const Dispatcher& dispatcher, const Market& market, const Ship& ship, const RunTerms& terms,
           int most_turns)
    : dispatcher_(dispatcher), world_(dispatcher.world()), depots_(market.depots), ship_(ship), terms_(terms),
      most_turns_(most_turns), departure_{.mass = ship.dry_mass(),
                                          .fuel = {limits::mass},
                                          .top_warp = top_warp(world_, ship),
                                          .gravitonic = ship.can(Ability::Gravitonic)},
      perils_(world_, Party(world_, by_itself_at(ship, ship.position)), Perils::Avoids::Harm,
              limits::coordinate),
      mines_(areas_against(world_, world_.widest_hostile_fields(), ship)), hops_(depots_.size()) {
    const Warp warp = usual_warp(ship);
    const int reach = departure_.reach(warp).value;
    Flight flight = travel(world_, departure_, warp, {reach, 0}).flight;
    flight.fuel_factor = world_.has_fuel() ? ship.design.factors.at(warp) : 0;
    usual_rate_ = rate_of(world_, flight) / reach;
    for (const Depot& depot : depots_) {
        for (const Commodity good : commodities) {
            all_demand_[good] += depot.demand[good];
        }
    }
}

std::vector<int> Hops::targets_of(int depot) const {
    const double turns_flight = departure_.reach(departure_.top_warp).value + world_.longest_pull() + 1;
    std::vector<std::pair<int, double>> within_reach;
    Flags<Commodity> asked;
    for (int other = 0; other < std::ssize(depots_); ++other) {
        const double way = length(world_.space().way(depots_[depot].at, depots_[other].at));
        if (other != depot && depots_[other].is_open && way <= most_turns_ * turns_flight) {
            within_reach.emplace_back(other, way);
        }
        asked.merge(depots_[other].asked);
    }
    std::set<int> targets;
    const auto add_best = [&](std::size_t count, const auto& amount_at) {
        std::vector<std::pair<double, int>> ranked;
        for (const auto& [other, way] : within_reach) {
            if (const Kilotons amount = amount_at(depots_[other]); amount > 0_kt) {
                ranked.emplace_back((way + turns_flight) / amount.value, other);
            }
        }
        const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(count, ranked.size()));
        std::ranges::partial_sort(ranked, last);
        std::transform(ranked.begin(), last, std::inserter(targets, targets.end()),
                       [](const auto& each) { return each.second; });
    };
    add_best(nearest_targets, [](const Depot& /*other*/) { return 1_kt; });
    add_best(best_sinks, [](const Depot& other) { return other.demand.empty() ? 0_kt : 1_kt; });
    add_best(best_sources, [&](const Depot& other) {
        Kilotons of_use;
        for (const Commodity good : commodities) {
            of_use += std::clamp(other.supply[good], 0_kt, all_demand_[good]);
        }
        return std::min(of_use, ship_.design.hold);
    });
    for (const Commodity good : asked.list()) {
        add_best(best_sources_of_a_named_want,
                 [&](const Depot& other) { return std::min(other.supply[good], all_demand_[good]); });
        add_best(best_sinks, [&](const Depot& other) {
            return other.asked.has(good) && other.demand[good] > 0_kt ? 1_kt : 0_kt;
        });
    }
    return {targets.begin(), targets.end()};
}

/// None if it takes too long.
std::optional<Hop> Hops::straight(int from, int to, Warp warp) const {
    const Position goal = depots_[to].at;
    Hop hop{to};
    double risk = 0;
    bool is_barred = false;
    for (Position at = depots_[from].at; at != goal;) {
        if (++hop.straight_turns > most_turns_) {
            return std::nullopt;
        }
        Passage passage = travel(world_, departure_, warp, world_.space().way(at, goal));
        const Landing landing = landing_after(world_, at, passage, {});
        at = pulled_to(world_, landing.at, passage);
        passage.flight.fuel_factor = world_.has_fuel() ? ship_.design.factors.at(warp) : 0;
        hop.rate = either(hop.rate, std::min(1.0, rate_of(world_, passage.flight)));
        risk = either(risk, mine_risk(world_, mines_, landing));
        is_barred =
            is_barred || perils_.bars(landing.path()) || (terms_.shuns_enemies && dispatcher_.is_exposed(at));
    }
    const auto known = least_turns_.find({from, to});
    hop.turns = std::max(hop.straight_turns + (is_barred || risk > terms_.max_risk ? 1 : 0),
                         known != least_turns_.end() ? known->second : 0);
    hop.rate *= static_cast<double>(hop.turns) / hop.straight_turns;
    return hop;
}

/// The speeds that the terms recommend with a full hold and with an empty one, and that of the engine.
void Hops::add_hops(int from, int to, std::vector<Hop>& hops) const {
    const auto holds = [&](int depot) {
        return [this, depot](const MinedArea& area) {
            return length(world_.space().way(area.centre, depots_[depot].at)) < area.radius;
        };
    };
    const bool is_mined = terms_.max_risk == 0 && (std::ranges::any_of(mines_, holds(from)) ||
                                                   std::ranges::any_of(mines_, holds(to)));
    if (is_mined || perils_.zone_around(depots_[to].at) != nullptr) {
        return;
    }
    std::map<int, Hop> cheapest; // by turns
    int turns_at_its_warp = 0;
    for (Warp warp = departure_.top_warp; warp.value > 0; --warp.value) {
        const std::optional<Hop> hop = straight(from, to, warp);
        // Below the warp of its engine a ship saves too little for a turn.
        if (!hop || hop->turns > most_turns_ ||
            (warp < usual_warp(ship_) && !cheapest.contains(hop->turns) && !cheapest.empty())) {
            break;
        }
        Hop& known = cheapest.try_emplace(hop->turns, *hop).first->second;
        known = hop->rate < known.rate ? *hop : known;
        turns_at_its_warp = hop->turns;
    }
    const auto recommended_with = [&](Kilotons cargo) {
        const auto burn = [&](const Hop& hop) {
            return Kilotons{static_cast<int>(hop.rate * (ship_.mass() - ship_.cargo.total() + cargo).value)};
        };
        auto best = cheapest.begin();
        for (auto slower = std::next(best);
             slower != cheapest.end() && burn(best->second) - burn(slower->second) >=
                                             saving_worth(slower->first - best->first, burn(best->second));
             ++slower) {
            best = slower;
        }
        return best->first;
    };
    for (auto [turns, hop] : cheapest) {
        const int laden = recommended_with(ship_.design.hold);
        hop.is_for_empty = turns < laden;
        for (int turn = 1; turn <= most_turns_ && perils_.has_storms(); ++turn) {
            hop.storm_turns |= perils_.has_a_storm_at(depots_[to].at, turn) ? 1U << turn : 0;
        }
        if (turns == laden || turns == recommended_with(0_kt) || turns == turns_at_its_warp) {
            hops.push_back(hop);
        }
    }
}

const std::vector<Hop>& Hops::from(int depot) {
    if (!hops_[depot]) {
        std::vector<Hop>& hops = hops_[depot].emplace();
        for (const int target : targets_of(depot)) {
            add_hops(depot, target, hops);
        }
    }
    return *hops_[depot];
}

void Hops::learn(int from, int to, int turns) {
    int& least = least_turns_[{from, to}];
    least = std::max(least, turns);
    hops_[from].reset();
}

} // namespace warpline::freight
