#include "freight/load_sharing.hpp"

#include "groups/flow.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace warpline::freight {
namespace {

using groups::MinCostFlow;

// What a kiloton costs in the flow. Carrying it costs up to a hundred for each leg.
constexpr double cost_of_staying_behind = 1e7;
constexpr double cost_of_a_turn = 1e4;
constexpr double cost_of_burning = 100;

void share_out(std::vector<Tour>& tours, std::span<const Carrier> carriers, const Market& market,
               Commodity good) {
    MinCostFlow flow;
    const int outside = flow.add_node();
    std::map<int, std::pair<int, int>> nodes; // by depot: its supply and its demand
    struct StopArcs {
        TourStop* stop;
        int loading;
        int unloading;
    };
    std::vector<StopArcs> arcs;
    for (std::size_t i = 0; i < tours.size(); ++i) {
        const Ship& ship = *carriers[i].ship;
        Kilotons other_cargo = ship.cargo.total() - carried(ship, good);
        int leaving = flow.add_node(carried(ship, good).value);
        for (TourStop& stop : tours[i].stops) {
            const Depot& depot = market.depots[stop.depot()];
            const auto [known, is_new] = nodes.try_emplace(stop.depot());
            auto& [supply, demand] = known->second;
            if (is_new) {
                supply = flow.add_node(std::max(depot.supply[good], 0_kt).value);
                demand = flow.add_node();
                flow.add_arc(supply, outside, MinCostFlow::unlimited, cost_of_staying_behind);
                flow.add_arc(demand, outside, depot.is_own || depot.is_open ? depot.demand[good].value : 0,
                             0);
            }
            const bool has_flown = stop.turn > 0;
            const int arriving = flow.add_node();
            const Kilotons room =
                stop.hop.is_for_empty ? 0_kt : std::max(ship.design.hold, ship.cargo.total()) - other_cargo;
            flow.add_arc(leaving, arriving, std::max(room, 0_kt).value,
                         1 + std::round(cost_of_burning * stop.hop.rate));
            leaving = flow.add_node();
            flow.add_arc(arriving, leaving, has_flown && depot.unloads ? 0 : MinCostFlow::unlimited, 0);
            arcs.push_back(
                {&stop, flow.add_arc(supply, leaving, MinCostFlow::unlimited, 1),
                 flow.add_arc(arriving, demand, MinCostFlow::unlimited, cost_of_a_turn * stop.turn)});
            for (const Commodity other : commodities) {
                other_cargo += fills_the_hold(other) && other != good ? stop.moved[other] : 0_kt;
            }
        }
        flow.add_arc(leaving, outside, carried(ship, good).value, cost_of_staying_behind);
    }
    const std::vector<int> flows = flow.solve(outside);
    for (const auto& [stop, loading, unloading] : arcs) {
        stop->moved[good] = {flows[loading] - flows[unloading]};
    }
}

} // namespace

std::optional<std::vector<Tour>> with_loads_shared(std::vector<Tour> tours, std::span<const Carrier> carriers,
                                                   Market market, std::span<const Commodity> goods) {
    for (const Commodity good : goods) {
        share_out(tours, carriers, market, good);
    }
    for (std::size_t i = 0; i < tours.size(); ++i) {
        if (!reckon_anew(tours[i], carriers[i], market)) {
            return std::nullopt;
        }
        book(market, tours[i]);
    }
    return tours;
}

std::vector<Commodity> cargo_wanted(const Market& market) {
    std::vector<Commodity> goods;
    std::ranges::copy_if(commodities, std::back_inserter(goods), [&](Commodity good) {
        return fills_the_hold(good) && std::ranges::any_of(market.depots, [&](const Depot& depot) {
                   return depot.demand[good] > 0_kt;
               });
    });
    return goods;
}

} // namespace warpline::freight
