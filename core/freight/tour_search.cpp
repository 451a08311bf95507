#include "freight/tour_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace warpline::freight {
namespace {

/// Five times as many brought under 1% more in the sample games.
constexpr Breadth narrow{24, 2};

/// The most that one more hop could deliver of what the ship has and has passed since its last delivery.
std::int64_t promise_of(const Tour& tour, const Carrier& carrier, const Market& market, int most_turns) {
    const Ship& ship = *carrier.ship;
    Goods at_hand = goods_in(ship);
    at_hand[Commodity::Fuel] = 0_kt;
    for (const TourStop& stop : tour.stops) {
        for (const Commodity good : commodities) {
            at_hand[good] += good != Commodity::Fuel ? stop.moved[good] : 0_kt;
        }
    }
    for (auto stop = tour.stops.rbegin(); stop != tour.stops.rend(); ++stop) {
        if (std::find_if(tour.stops.rbegin(), stop,
                         [&](const TourStop& later) { return later.depot() == stop->depot(); }) == stop) {
            for (const Commodity good : commodities) {
                at_hand[good] += supply_left(tour, market, stop->depot(), good);
            }
        }
        if (std::ranges::any_of(stop->moved.amounts, [](Kilotons moved) { return moved < 0_kt; })) {
            break;
        }
    }
    std::int64_t most = 0;
    for (const Hop& hop : carrier.hops->from(tour.stops.back().depot())) {
        if (tour.turns() + hop.turns > most_turns || market.depots[hop.to].demand.empty()) {
            continue;
        }
        Kilotons cargo;
        std::int64_t worth = 0;
        for (const Commodity good : commodities) {
            const Kilotons amount = at_hand[good] > 0_kt
                                        ? std::min(at_hand[good], demand_left(tour, market, hop.to, good))
                                        : 0_kt;
            cargo += fills_the_hold(good) ? amount : 0_kt;
            worth += fills_the_hold(good)
                         ? 0
                         : Worth::of(good, std::min(amount, good == Commodity::Fuel ? ship.design.tank
                                                                                    : most_money_aboard));
        }
        most = std::max(most, worth + Worth::of(Commodity::Supplies, std::min(cargo, ship.design.hold)));
    }
    return most;
}

struct Ranked {
    Worth hoped_for;
    Tour tour;
};

/// The tours that have taken one number of turns.
class Beam {
public:
    explicit Beam(Breadth breadth) : breadth_(breadth) {}

    void offer(const Tour& tour, std::int64_t promise) {
        // What is brought is surer than what might be.
        constexpr std::int64_t tenths_of_a_promise = 9;
        const Worth hoped_for = tour.worth + Worth{promise * tenths_of_a_promise / 10};
        if (!least_ || hoped_for > *least_) {
            tours_.push_back({hoped_for, tour});
        }
        if (tours_.size() >= 4 * breadth_.tours) {
            thin_out();
        }
    }

    const std::vector<Ranked>& thin_out() {
        std::ranges::stable_sort(tours_,
                                 [](const Ranked& a, const Ranked& b) { return a.hoped_for > b.hoped_for; });
        std::map<int, int> at_depot;
        std::erase_if(tours_, [&](const Ranked& each) {
            return ++at_depot[each.tour.stops.back().depot()] > breadth_.from_one_depot;
        });
        if (tours_.size() >= breadth_.tours) {
            tours_.resize(breadth_.tours);
            least_ = tours_.back().hoped_for;
        }
        return tours_;
    }

private:
    Breadth breadth_;
    std::vector<Ranked> tours_;
    std::optional<Worth> least_; ///< that a tour has to beat
};

} // namespace

void each_tour(const Carrier& carrier, const Market& market, int most_turns, Breadth breadth,
               const std::function<void(const Tour&)>& visit) {
    std::vector<Beam> by_turns(most_turns, Beam(breadth));
    Tour longer = first_stop(carrier, market);
    visit(longer);
    by_turns.front().offer(longer, 0);
    for (int turn = 0; turn < most_turns; ++turn) {
        for (const auto& [hoped_for, tour] : by_turns[turn].thin_out()) {
            const bool has_to_move_on = !tour.is_complete && tour.stops.back().moved[Commodity::Fuel] < 0_kt;
            for (const Hop& hop : carrier.hops->from(tour.stops.back().depot())) {
                const int arrival = turn + hop.turns;
                if (arrival > most_turns ||
                    (arrival == most_turns && market.depots[hop.to].demand.empty() && !has_to_move_on)) {
                    continue;
                }
                longer = tour;
                if (!extend(longer, hop, carrier, market)) {
                    continue;
                }
                visit(longer);
                if (arrival < most_turns) {
                    by_turns[arrival].offer(longer, promise_of(longer, carrier, market, most_turns));
                }
            }
        }
    }
}

Tour best_tour(const Carrier& carrier, const Market& market, int most_turns) {
    Tour best;
    each_tour(carrier, market, most_turns, narrow, [&](const Tour& tour) {
        if (tour.is_complete && tour.worth > best.worth) {
            best = tour;
        }
    });
    return best;
}

} // namespace warpline::freight
