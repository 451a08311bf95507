#pragma once

#include "freight/hops.hpp"

#include <cstdint>
#include <set>
#include <span>
#include <tuple>
#include <vector>

// A tour is a run in the rough, quick enough to be tried by the hundred thousand. It grows by one hop at a
// time. Nothing is loaded until it comes to a depot that wants something, which then gets what the earlier
// stops have, as far as the hold has room on each leg between.

namespace warpline::freight {

/// A ship that takes part in a haul.
struct Carrier {
    const Ship* ship = nullptr;
    int start = 0; ///< a depot
    Hops* hops = nullptr;
    std::optional<Kilotons> reserve;
    bool is_stuck = false;                ///< without the fuel that a flight is to leave on a planet
    std::set<std::pair<int, int>> barred; ///< legs for which this ship has turned out to lack the fuel
};

/// More that is brought comes first, then sooner, then cheaper.
struct Worth {
    /// So that a full safe counts as a large hold does.
    static constexpr int megacredits_for_a_kiloton = 10;

    std::int64_t brought = 0;  ///< in megacredits
    std::int64_t lateness = 0; ///< the same, times the turn of arriving
    std::int64_t burn = 0;

    static int of(Commodity good, Kilotons amount) {
        return amount.value * (good == Commodity::Money ? 1 : megacredits_for_a_kiloton);
    }
    Worth operator+(const Worth& other) const {
        return {brought + other.brought, lateness + other.lateness, burn + other.burn};
    }
    bool operator>(const Worth& other) const {
        return std::tuple(brought, -lateness, -burn) >
               std::tuple(other.brought, -other.lateness, -other.burn);
    }
};

struct TourStop {
    Hop hop; ///< that leads here
    int turn = 0;
    Goods moved;    ///< onto the ship or, if negative, off it. Fuel is only delivered.
    Kilotons drawn; ///< of fuel
    Kilotons cargo; ///< this and the next: aboard as it leaves
    Kilotons money;

    int depot() const { return hop.to; }
};

struct Tour {
    std::vector<TourStop> stops; ///< the first is where the ship lies; none for a ship without work
    Worth worth;
    Worth when_last_complete;
    /// It may end here: its last deliveries are worth their fuel, and no base pumps them back into the tank.
    bool is_complete = false;

    int turns() const { return stops.back().turn; }
};

/// Delivers at the start what the ship has aboard.
Tour first_stop(const Carrier& carrier, const Market& market);
/// False if the ship cannot make that hop, which leaves the tour in no state to be used.
bool extend(Tour& tour, const Hop& hop, const Carrier& carrier, const Market& market);
/// For a tour whose amounts have been changed: leaves out the stops after its last delivery, and works out
/// the rest. False if it cannot be flown so.
bool reckon_anew(Tour& tour, const Carrier& carrier, const Market& market);

/// What is left at a depot, and what it still wants, after this tour.
Kilotons supply_left(const Tour& tour, const Market& market, int depot, Commodity good);
Kilotons demand_left(const Tour& tour, const Market& market, int depot, Commodity good);

/// `times` is 1, or -1 to take it back.
void book(Market& market, const Tour& tour, int times = 1);
Worth worth_of(std::span<const Tour> tours);

} // namespace warpline::freight
