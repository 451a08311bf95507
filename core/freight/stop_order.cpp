#include "freight/stop_order.hpp"

#include "freight/exchange.hpp"
#include "freight/run_pacing.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

namespace warpline::freight {
namespace {

using Order = std::vector<std::size_t>;

class OrderJudge {
public:
    /// The negative of what is unloaded, the turns, and the mass times the way. Less is better.
    using Cost = std::tuple<int, int, double>;

    OrderJudge(const Dispatcher& dispatcher, const Ship& ship, const std::vector<RunStop>& stops,
               bool repeats)
        : world_(dispatcher.world()), ship_{.design = ship.design,
                                            .position = ship.position,
                                            .cargo = ship.cargo,
                                            .money = ship.money},
          stops_(stops), repeats_(repeats) {
        for (const RunStop& stop : stops) {
            stocks_.push_back(goods_to_be_had(dispatcher, {}, stop.at, 0, {}));
        }
    }

    Cost cost_of(const Order& order) const {
        const double reach = full_reach(usual_warp(ship_), ship_.can(Ability::Gravitonic)).value;
        Ship laden = ship_;
        int not_unloaded = 0;
        int turns = 0;
        double work = 0;
        const auto fly_to = [&](Position to) {
            const double way = length(world_.space().way(laden.position, to));
            turns +=
                way > 0
                    ? std::max(1, static_cast<int>(std::ceil((way - world_.rules().well.radius()) / reach)))
                    : 0;
            work += way * laden.dry_mass().value;
            laden.position = to;
        };
        for (const std::size_t stop : order) {
            fly_to(stops_[stop].at);
            const Goods moved = exchange(stops_[stop].orders, laden, stocks_[stop]);
            for (const Commodity good : commodities) {
                carried(laden, good) += moved[good];
                not_unloaded += std::min(moved[good].value, 0);
            }
        }
        fly_to(repeats_ ? stops_[order.front()].at : laden.position);
        return {not_unloaded, turns, work};
    }

private:
    const World& world_;
    Ship ship_;
    const std::vector<RunStop>& stops_;
    bool repeats_;
    std::vector<Goods> stocks_;
};

} // namespace

std::vector<RunStop> in_the_best_order(const Dispatcher& dispatcher, const Ship& ship,
                                       std::vector<RunStop> stops, bool repeats) {
    constexpr std::ptrdiff_t most_permuted = 7;
    constexpr int most_sweeps = 8;
    const OrderJudge judge(dispatcher, ship, stops, repeats);
    Order best(stops.size());
    std::iota(best.begin(), best.end(), 0);
    const std::ptrdiff_t first = stops.front().at == ship.position ? 1 : 0;
    const std::ptrdiff_t end =
        std::max(first, std::ssize(stops) - (stops.back().at == ship.position ? 1 : 0));
    OrderJudge::Cost least = judge.cost_of(best);
    const auto improves = [&](const Order& order) {
        const OrderJudge::Cost cost = judge.cost_of(order);
        if (cost >= least) {
            return false;
        }
        least = cost;
        best = order;
        return true;
    };
    for (Order order = best;
         end - first <= most_permuted && std::next_permutation(order.begin() + first, order.begin() + end);) {
        improves(order);
    }
    bool has_improved = end - first > most_permuted;
    for (int sweep = 0; sweep < most_sweeps && std::exchange(has_improved, false); ++sweep) {
        for (std::ptrdiff_t from = first; from < end; ++from) {
            for (std::ptrdiff_t to = from + 2; to <= end; ++to) {
                Order reversed = best;
                std::reverse(reversed.begin() + from, reversed.begin() + to);
                Order rotated = best;
                std::rotate(rotated.begin() + from, rotated.begin() + to - 1, rotated.begin() + to);
                has_improved = improves(reversed) || improves(rotated) || has_improved;
            }
        }
    }
    std::vector<RunStop> ordered;
    std::ranges::transform(best, std::back_inserter(ordered), [&](std::size_t stop) { return stops[stop]; });
    return ordered;
}

} // namespace warpline::freight
