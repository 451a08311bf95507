#pragma once

#include "freight/haul.hpp"
#include "freight/market.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

// The rule that a haul is measured against: each freighter in turn, by rising id, flies at its engine's warp
// to the nearest planet with a wanted surplus, fills up, takes that to the nearest planet that wants it, and
// starts again.
//
// It has the haul's terms, account and fuel, and ways round where the straight one is barred. Where the
// nearest planets make no trip that is safe and in time, it tries the next. It also delivers what a ship has
// aboard, and loads no more than is wanted.

namespace warpline::testing {

class GreedyHaul {
public:
    GreedyHaul(const World& world, const HaulWish& wish)
        : world_(world), wish_(wish),
          dispatcher_(world, {wish.ships.begin(), wish.ships.end()}, wish.levels) {}

    Proposal plan() {
        std::vector<const Ship*> ships;
        std::ranges::transform(wish_.ships, std::back_inserter(ships),
                               [&](int id) { return find_id(world_.game().ships, id); });
        freight::Market market(dispatcher_, ships, !wish_.is_unsafe);
        Proposal all;
        for (const Ship* ship : ships) {
            Round round{.depots = market.depots, .aboard = goods_in(*ship), .at = ship->position};
            while (add_a_trip(*ship, round)) {
            }
            if (round.run) {
                dispatcher_.book(*round.run);
                all.ships[ship->id] = round.run->ship();
                market.read_the_account();
            }
        }
        return all;
    }

private:
    struct Round {
        std::vector<freight::Depot> depots;
        Goods aboard;
        Position at;
        std::vector<RunStop> stops;
        std::optional<Option> run;
    };

    std::vector<std::size_t> by_distance(const Round& round, Position from) const {
        std::vector<std::size_t> order(round.depots.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(
            order, [&](std::size_t i) { return !round.depots[i].is_open && round.depots[i].at != round.at; });
        std::ranges::stable_sort(order, {}, [&](std::size_t i) {
            return squared_length(world_.space().way(from, round.depots[i].at));
        });
        return order;
    }

    /// False if the sink wants nothing of what the source and the ship have.
    static bool load(const Ship& ship, Round& round, freight::Depot& source, freight::Depot& sink) {
        CargoOrders loading;
        CargoOrders unloading;
        Kilotons room = ship.design.hold - with_goods(ship, round.aboard).cargo.total();
        for (const Commodity good : commodities) {
            const Kilotons own =
                fills_the_hold(good) ? std::min(round.aboard[good], sink.demand[good]) : 0_kt;
            const Kilotons fits = fills_the_hold(good)                       ? room
                                  : good == Commodity::Fuel && !sink.refuels ? ship.design.tank
                                                                             : 0_kt;
            const Kilotons more =
                std::max(0_kt, std::min({sink.demand[good] - own, source.supply[good], fits}));
            room -= fills_the_hold(good) ? more : 0_kt;
            round.aboard[good] -= own;
            source.supply[good] -= more;
            sink.demand[good] -= own + more;
            loading.insert(loading.end(), more > 0_kt ? 1 : 0, {good, true, more});
            unloading.insert(unloading.end(), own + more > 0_kt ? 1 : 0, {good, false, own + more});
        }
        for (const auto& [depot, orders] : {std::pair(&source, loading), std::pair(&sink, unloading)}) {
            if (round.stops.empty() || round.stops.back().at != depot->at) {
                round.stops.push_back({depot->at, {}, depot->planet != nullptr ? depot->planet->owner : 0});
            }
            round.stops.back().orders.insert(round.stops.back().orders.end(), orders.begin(), orders.end());
        }
        round.at = sink.at;
        return !unloading.empty();
    }

    std::optional<Option> flown(const Ship& ship, const std::vector<RunStop>& stops) {
        freight::RunRequest request{
            .run = {.stops = stops, .terms = {wish_.reserve, wish_.max_risk, !wish_.is_unsafe, true}},
            .max_turns = wish_.turns,
            .needs_its_way_on = true};
        request.visits = freight::visits_of(request.run);
        for (freight::Visit& visit : request.visits) {
            visit.known.assign(limits::group_turns, {usual_warp(ship), visit.at});
        }
        return dispatcher_.plan(ship, request).option;
    }

    bool add_a_trip(const Ship& ship, Round& round) {
        constexpr int most_tries = 60;
        const int turns = wish_.turns - (round.run ? round.run->course().run->calls.back().turn : 0);
        const double range = turns * (full_reach(usual_warp(ship), ship.can(Ability::Gravitonic)).value +
                                      world_.longest_pull());
        int tries = 0;
        for (const std::size_t source : by_distance(round, round.at)) {
            const Position there = round.depots[source].at;
            int sinks_tried = 0;
            for (const std::size_t sink : by_distance(round, there)) {
                if (round.depots[sink].demand.empty() || sinks_tried == 2 ||
                    length(world_.space().way(round.at, there)) +
                            length(world_.space().way(there, round.depots[sink].at)) >
                        range) {
                    continue;
                }
                Round longer = round;
                if (!load(ship, longer, longer.depots[source], longer.depots[sink])) {
                    continue;
                }
                if ((longer.run = flown(ship, longer.stops))) {
                    round = std::move(longer);
                    return true;
                }
                ++sinks_tried;
                if (++tries == most_tries) {
                    return false;
                }
            }
        }
        return false;
    }

    const World& world_;
    const HaulWish& wish_;
    freight::Dispatcher dispatcher_;
};

} // namespace warpline::testing
