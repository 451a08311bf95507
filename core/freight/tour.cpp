#include "freight/tour.hpp"

#include "freight/tour_fuel.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

constexpr std::array cargo_and_money{Commodity::Tritanium, Commodity::Duranium, Commodity::Molybdenum,
                                     Commodity::Supplies,  Commodity::Clans,    Commodity::Money};

/// In looking for the load that the fuel will do for.
constexpr int most_halvings = 4;

Kilotons& aboard_after(TourStop& stop, Commodity good) {
    return good == Commodity::Money ? stop.money : stop.cargo;
}

/// Of what the ship has at first.
Kilotons own_left(const Tour& tour, const Ship& ship, Commodity good) {
    Kilotons left = carried(ship, good);
    for (const TourStop& stop : tour.stops) {
        left += stop.moved[good];
    }
    return left;
}

/// At the tour's last stop. Returns the cargo that is loaded for it, which is at `most` so much.
Kilotons deliver(Tour& tour, const Ship& ship, const Market& market, Kilotons most = {limits::mass}) {
    TourStop& last = tour.stops.back();
    Goods wanted;
    std::array goods = cargo_and_money;
    for (const Commodity good : goods) {
        wanted[good] = demand_left(tour, market, last.depot(), good);
        const Kilotons own = wanted[good] > 0_kt ? std::min(wanted[good], own_left(tour, ship, good)) : 0_kt;
        wanted[good] -= own;
        last.moved[good] -= own;
        aboard_after(last, good) -= own;
    }
    // Where the hold cannot take all, what is wanted most comes first.
    std::ranges::sort(goods, {}, [&](Commodity good) { return std::pair(-wanted[good].value, good); });
    Kilotons hold = std::min(most, ship.design.hold);
    Kilotons loaded;
    Kilotons safe = most_money_aboard;
    for (std::size_t i = tour.stops.size() - 1; i-- > 0 && !wanted.empty();) {
        TourStop& source = tour.stops[i];
        hold = std::min(hold, tour.stops[i + 1].hop.is_for_empty ? 0_kt : ship.design.hold - source.cargo);
        safe = std::min(safe, most_money_aboard - source.money);
        for (const Commodity good : goods) {
            Kilotons& room = good == Commodity::Money ? safe : hold;
            const Kilotons amount =
                wanted[good] > 0_kt && room > 0_kt
                    ? std::min({wanted[good], room, supply_left(tour, market, source.depot(), good)})
                    : 0_kt;
            for (std::size_t leg = i; amount > 0_kt && leg + 1 < tour.stops.size(); ++leg) {
                aboard_after(tour.stops[leg], good) += amount;
            }
            source.moved[good] += amount;
            last.moved[good] -= amount;
            wanted[good] -= amount;
            room -= amount;
            loaded += fills_the_hold(good) ? amount : 0_kt;
        }
        if (market.depots[source.depot()].unloads) {
            break; // nothing gets past it
        }
    }
    // What a base has pumped into the tank is not there to be handed out.
    const auto refuels = [&](const TourStop& stop) { return market.depots[stop.depot()].refuels; };
    if (std::none_of(tour.stops.begin(), tour.stops.end() - 1, refuels) &&
        (tour.stops.size() > 1 || !refuels(last))) {
        last.moved[Commodity::Fuel] =
            0_kt - std::min(ship.design.tank, demand_left(tour, market, last.depot(), Commodity::Fuel));
    }
    return loaded;
}

bool has_fuel_pumped_back(const Tour& tour, const Market& market) {
    return market.depots[tour.stops.back().depot()].refuels &&
           tour.stops.back().moved[Commodity::Fuel] < 0_kt;
}

/// Returns whether the ship can fly it.
bool weigh(Tour& tour, const Carrier& carrier, const Market& market) {
    const std::optional<Kilotons> burn = fuel_the_tour(tour, carrier, market);
    tour.worth = {.burn = burn.value_or(0_kt).value};
    bool serves_a_named_want = false;
    for (const TourStop& stop : tour.stops) {
        for (const Commodity good : commodities) {
            if (stop.moved[good] < 0_kt) {
                tour.worth.brought += Worth::of(good, 0_kt - stop.moved[good]);
                tour.worth.lateness += std::int64_t{stop.turn} * Worth::of(good, 0_kt - stop.moved[good]);
                serves_a_named_want = serves_a_named_want || (&stop == &tour.stops.back() &&
                                                              market.depots[stop.depot()].asked.has(good));
            }
        }
    }
    const std::int64_t gain = tour.worth.brought - tour.when_last_complete.brought;
    const bool pays = serves_a_named_want || gain > Worth::megacredits_for_a_kiloton *
                                                        (tour.worth.burn - tour.when_last_complete.burn);
    tour.is_complete = gain > 0 && pays && !has_fuel_pumped_back(tour, market);
    tour.when_last_complete = tour.is_complete ? tour.worth : tour.when_last_complete;
    return burn.has_value();
}

/// Cargo aboard stays unless it is wanted, so it must not come to a base that takes it.
bool loses_cargo_at(const Tour& tour, std::size_t index, const Ship& ship, const Market& market) {
    const TourStop& stop = tour.stops[index];
    Kilotons passing = index > 0 ? tour.stops[index - 1].cargo - ship.cargo.ammunition : 0_kt;
    for (const Commodity good : commodities) {
        passing += fills_the_hold(good) ? std::min(stop.moved[good], 0_kt) : 0_kt;
    }
    return market.depots[stop.depot()].unloads && passing > 0_kt;
}

} // namespace

Kilotons supply_left(const Tour& tour, const Market& market, int depot, Commodity good) {
    Kilotons left = market.depots[depot].supply[good];
    for (const TourStop& stop : tour.stops) {
        left -= stop.depot() == depot
                    ? std::max(0_kt, good == Commodity::Fuel ? stop.drawn : stop.moved[good])
                    : 0_kt;
    }
    return std::max(0_kt, left);
}

Kilotons demand_left(const Tour& tour, const Market& market, int depot, Commodity good) {
    Kilotons left = market.depots[depot].demand[good];
    for (const TourStop& stop : left > 0_kt ? std::span(tour.stops) : std::span<const TourStop>()) {
        left += stop.depot() == depot ? std::min(0_kt, stop.moved[good]) : 0_kt;
    }
    return std::max(0_kt, left);
}

Tour first_stop(const Carrier& carrier, const Market& market) {
    const Ship& ship = *carrier.ship;
    Tour tour{{{.hop = {carrier.start}, .cargo = ship.cargo.total(), .money = ship.money}}};
    if (const Depot& depot = market.depots[carrier.start]; depot.is_own || depot.is_open) {
        deliver(tour, ship, market);
    }
    weigh(tour, carrier, market);
    return tour;
}

bool extend(Tour& tour, const Hop& hop, const Carrier& carrier, const Market& market) {
    const TourStop before = tour.stops.back();
    const int turn = before.turn + hop.turns;
    if ((hop.storm_turns >> turn & 1U) != 0 || (hop.is_for_empty && before.cargo > 0_kt) ||
        carrier.barred.contains({before.depot(), hop.to})) {
        return false;
    }
    tour.stops.push_back({.hop = hop, .turn = turn, .cargo = before.cargo, .money = before.money});
    const auto can_be_flown = [&](Tour& laden) {
        return !loses_cargo_at(laden, laden.stops.size() - 1, *carrier.ship, market) &&
               weigh(laden, carrier, market);
    };
    if (market.depots[hop.to].demand.empty()) {
        return can_be_flown(tour);
    }
    const Tour unladen = tour;
    Kilotons too_much = deliver(tour, *carrier.ship, market);
    if (can_be_flown(tour)) {
        return true;
    }
    // The fuel may do for a part of the load.
    Kilotons enough;
    for (int halving = 0; halving < (enough > 0_kt ? most_halvings : 2) && too_much - enough > 1_kt;
         ++halving) {
        const Kilotons tried = (enough + too_much) / 2;
        Tour lighter = unladen;
        deliver(lighter, *carrier.ship, market, tried);
        if (can_be_flown(lighter)) {
            tour = std::move(lighter);
            enough = tried;
        } else {
            too_much = tried;
        }
    }
    return enough > 0_kt;
}

bool reckon_anew(Tour& tour, const Carrier& carrier, const Market& market) {
    const Ship& ship = *carrier.ship;
    std::vector<TourStop>& stops = tour.stops;
    while (!stops.empty() && stops.back().moved.empty()) {
        const TourStop parking = stops.back();
        stops.pop_back();
        if (!stops.empty() && has_fuel_pumped_back(tour, market)) {
            stops.push_back(parking);
            break;
        }
    }
    if (stops.empty()) {
        tour = {};
        return true;
    }
    TourStop aboard{.cargo = ship.cargo.total(), .money = ship.money};
    for (std::size_t i = 0; i < stops.size(); ++i) {
        for (const Commodity good : cargo_and_money) {
            aboard_after(aboard, good) += stops[i].moved[good];
        }
        stops[i].cargo = aboard.cargo;
        stops[i].money = aboard.money;
        if (loses_cargo_at(tour, i, ship, market)) {
            return false;
        }
    }
    tour.when_last_complete = {};
    return weigh(tour, carrier, market) && tour.is_complete;
}

void book(Market& market, const Tour& tour, int times) {
    for (const TourStop& stop : tour.stops) {
        Depot& depot = market.depots[stop.depot()];
        for (const Commodity good : commodities) {
            depot.supply[good] -= times * std::max(stop.moved[good], 0_kt);
            depot.demand[good] += times * std::min(stop.moved[good], 0_kt);
        }
        depot.supply[Commodity::Fuel] -= times * stop.drawn;
    }
}

Worth worth_of(std::span<const Tour> tours) {
    Worth sum;
    for (const Tour& tour : tours) {
        sum = sum + tour.worth;
    }
    return sum;
}

} // namespace warpline::freight
