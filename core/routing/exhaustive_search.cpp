#include "routing/strategies.hpp"
#include "solvers/reach.hpp"

namespace warpline::routing {
namespace {

class ExhaustiveSearch final : public Search {
public:
    ExhaustiveSearch(Problem& problem, const Attempt& attempt, Fuel fuel, Risks risks)
        : Search(problem, attempt, fuel) {
        tells_all_risks_apart_ = risks == Risks::Exact;
        if (fuel == Fuel::Exact) {
            table_ = &problem.repertoire.table(MoveSet::Choice::All);
        }
    }

private:
    void expand(const Node& from) override {
        for (const Stop& stop : stops_) {
            problem_.effort.spend(1);
            if (!problem_.request.orbit) {
                for (const Position image : images(from.at + space_.way(from.at, stop.at), space_.wrap())) {
                    hop_toward(from, stop, image - from.at);
                }
            } else if (stop.rest <= still_flyable_at_best(from) && space_.planet_at(stop.at) != nullptr) {
                each_landing(from, stop.at, [&](const Node& node) { offer(node); });
            }
        }
    }

    double still_flyable_at_best(const Node& from) {
        if (&from != judged_) {
            judged_ = &from;
            flyable_at_best_ = DistanceBound::nowhere;
            for (const FuelTable::Entry& price : prices(from)) {
                flyable_at_best_ = std::max(flyable_at_best_, still_flyable(price.left));
            }
        }
        return flyable_at_best_;
    }

    /// Every hop that leaves the ship near enough to `stop` to go on by way of it.
    void hop_toward(const Node& from, const Stop& stop, Offset target) {
        const double distance = length(target);
        if (distance - moves().longest() - stop.pull + stop.rest > still_flyable_at_best(from)) {
            return;
        }
        const float angle = angle_of(target);
        const auto& entries = prices(from);
        problem_.effort.spend(std::ssize(entries) / 4);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Ring& ring = moves().rings()[i];
            const double spare = still_flyable(entries[i].left) - stop.rest;
            if (spare >= 0 && distance - ring.longest <= spare + stop.pull) {
                double limit = (spare + stop.pull) * (spare + stop.pull);
                problem_.effort.spend(4 + ring.each_near(target, angle, limit, [&](const Hop& hop, double) {
                    offer(hop_from(from, hop));
                }) / 4);
            }
        }
    }

    /// A ship can also be made to run dry just there by sending it farther. Only the reach finds all such
    /// orders.
    void finish(const std::vector<Node>& nodes, std::int64_t limit) override {
        Search::finish(nodes, limit);
        std::map<Kilotons, std::vector<const Node*>> by_fuel;
        for (const Node& node : attempt_.finish.empty ? std::span(nodes) : std::span<const Node>()) {
            by_fuel[node.fuel].push_back(&node);
        }
        for (const auto& [fuel, group] : by_fuel) {
            if (!layers_.back().nodes().empty() ||
                (cut_short_ = cut_short_ || problem_.effort.must_stop(limit))) {
                return;
            }
            if (const Departure* ship = problem_.vessel.departure(turn_, fuel)) {
                aim_beyond(*ship, group);
            }
        }
    }

    void aim_beyond(const Departure& ship, const std::vector<const Node*>& group) {
        const World& open_space = problem_.vessel.open_space();
        for (Warp warp = std::min(ship.top_warp, problem_.repertoire.top_warp()); warp.value > 0;
             --warp.value) {
            const int radius = full_reach(warp, ship.gravitonic).value + 2;
            if (travel(open_space, ship, warp, {radius, 0}).move.fuel_left > ship.upkeep) {
                continue;
            }
            Reach empty(open_space.space(), ship.from, radius);
            add_cells(empty, open_space, ship, warp, true);
            problem_.effort.spend(6 * radius * radius);
            for (const Node* from : group) {
                for (const Position cell : problem_.entrances(problem_.request.destination)) {
                    if (const ReachCell* found =
                            empty.find(space_.fold(ship.from + space_.way(from->at, cell)))) {
                        offer(order_from(*from, {warp, from->at + (found->waypoint - ship.from)}));
                    }
                }
            }
        }
    }

    const Node* judged_ = nullptr;
    double flyable_at_best_ = 0;
};

} // namespace

SearchResult search_everything(Problem& problem, const Attempt& attempt, Fuel fuel, std::int64_t limit,
                               Risks risks) {
    return ExhaustiveSearch(problem, attempt, fuel, risks).run(limit);
}

} // namespace warpline::routing
