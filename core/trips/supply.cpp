#include "trips/supply.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// A ship on a longer trip keeps all that it has.
constexpr TripDetail foreseeable{.assessed_turns = 0, .most_turns = 30, .watches = false};

bool beams_up_fuel(const Ship& ship) {
    return ship.orders.mission == Mission::BeamUpFuel ||
           (ship.orders.mission == Mission::BeamUpGoods &&
            ship.orders.goods_wanted.value_or(Stock{}).fuel > 0_kt);
}

bool ends_well(const Trip& trip) {
    const bool is_parked = trip.how == Trip::End::NeverEnds && trip.turn_count() == 1;
    return (trip.how == Trip::End::Arrived || is_parked) && trip.last().fuel_left > 0_kt;
}

/// A ship's trip, to be held against what it does with other amounts of fuel and without beaming any up.
class Duties {
public:
    Duties(const World& world, const Ship& ship)
        : world_(world), party_(world, ship), as_ordered_(predict_trip(world, party_, foreseeable)) {
        if (beams_up_fuel(ship)) {
            party_.leader().orders.set_mission(Mission::Other);
        }
    }

    bool get_done_with(Kilotons fuel) {
        party_.leader().fuel = fuel;
        const Trip trip = predict_trip(world_, party_, foreseeable);
        return ends_well(as_ordered_) && ends_well(trip) &&
               std::equal(trip.turns.begin(), trip.turns.end(), as_ordered_.turns.begin(),
                          as_ordered_.turns.end(), [](const TurnRecord& a, const TurnRecord& b) {
                              return a.end == b.end && a.events == b.events;
                          });
    }

    /// `most` if they do not get done with less.
    Kilotons least_fuel(Kilotons most) {
        for (Kilotons low = get_done_with(most) ? 1_kt : most; low < most;) {
            const Kilotons middle = (low + most) / 2;
            if (get_done_with(middle)) {
                most = middle;
            } else {
                low = middle + 1_kt;
            }
        }
        return most;
    }

private:
    const World& world_;
    Party party_;
    Trip as_ordered_;
};

std::vector<const Ship*> own_ships_at(const World& world, Position at) {
    std::vector<const Ship*> there;
    for (const Ship& ship : world.game().ships) {
        if (ship.position == at) {
            there.push_back(&ship);
        }
    }
    return there;
}

/// The host serves ships by rising id, and each takes all that it has room for.
Kilotons stock_beside(const World& world, const Planet* planet, const std::vector<const Ship*>& there) {
    if (planet == nullptr || planet->owner != world.game().player || !planet->surface) {
        return 0_kt;
    }
    Kilotons served_before;
    Kilotons spoken_for;
    for (const Ship* ship : there) {
        if (beams_up_fuel(*ship)) {
            const Kilotons need = Duties(world, *ship).least_fuel(ship->design.tank) - ship->fuel;
            if (need > 0_kt) {
                spoken_for = served_before + need;
            }
            served_before += ship->free_tank();
        }
    }
    return std::max(0_kt, planet->surface->fuel - spoken_for);
}

bool is_under_way(const Ship& ship) {
    return ship.orders.warp.value > 0 && (ship.orders.waypoint != ship.position || ship.orders.intercepts());
}

} // namespace

Kilotons stock_to_be_had(const World& world, const Planet& planet, const std::set<int>& excused) {
    std::vector<const Ship*> there = own_ships_at(world, planet.position);
    std::erase_if(there, [&](const Ship* ship) { return excused.contains(ship->id); });
    return stock_beside(world, &planet, there);
}

Kilotons fuel_to_be_had(const World& world, const Ship& ship) {
    FuelAccount account(world, ship.position, own_ships_at(world, ship.position));
    return ship.fuel + ship.free_tank() - account.draw(ship, ship.free_tank()).missing;
}

FuelAtHand fuel_at_hand(const World& world, const Ship& ship) {
    FuelAccount account(world, ship.position, own_ships_at(world, ship.position));
    FuelAtHand at_hand{account.on_the_planet()};
    for (const OrderChange& giver : account.draw(ship, {limits::mass}).givers) {
        at_hand.in_ships -= giver.more_fuel;
    }
    return at_hand;
}

FuelAccount::FuelAccount(const World& world, Position at, std::vector<const Ship*> there,
                         const std::set<int>& withheld)
    : world_(&world), givers_(std::move(there)),
      stock_(stock_beside(world, world.space().planet_at(at), givers_)),
      spare_(std::make_shared<std::map<int, Kilotons>>()) {
    std::erase_if(givers_,
                  [&](const Ship* ship) { return withheld.contains(ship->id) || ship->scheduled_turns > 0; });
    std::stable_sort(givers_.begin(), givers_.end(), [](const Ship* a, const Ship* b) {
        return std::pair(is_under_way(*a), b->fuel) < std::pair(is_under_way(*b), a->fuel);
    });
}

FuelAccount::Draft FuelAccount::draw(const Ship& taker, Kilotons amount) {
    if (world_->game().player == 0 || world_->game().map_missing) {
        return {};
    }
    // What a ship beams up cannot be loaded as well.
    const Kilotons from_planet = beams_up_fuel(taker) ? 0_kt : std::min(amount, stock_);
    stock_ -= from_planet;
    Draft draft{.missing = amount - from_planet};
    for (auto giver = givers_.begin(); giver != givers_.end() && draft.missing > 0_kt; ++giver) {
        const Ship& ship = **giver;
        // A tower would have to carry what it gave.
        const bool may_give =
            ship.id != taker.id && (ship.orders.mission != Mission::Tow || ship.orders.target != taker.id);
        if (const Kilotons given = may_give ? draw_from(ship, draft.missing) : 0_kt; given > 0_kt) {
            draft.givers.push_back({.ship = ship.id, .more_fuel = 0_kt - given});
            draft.missing -= given;
        }
    }
    return draft;
}

Kilotons FuelAccount::draw_from(const Ship& giver, Kilotons wanted) {
    const auto [spare, is_new] = spare_->try_emplace(giver.id);
    if (is_new) {
        spare->second = giver.fuel - Duties(*world_, giver).least_fuel(giver.fuel);
    }
    Kilotons& given = given_[giver.id];
    Kilotons more = std::min(wanted, spare->second - given);
    if (more > 0_kt) {
        // Fuel is mass, so an amount above the least can fall short.
        for (Duties duties(*world_, giver);
             more > 0_kt && !duties.get_done_with(giver.fuel - given - more);) {
            more -= 1_kt;
        }
    }
    given += more;
    return more;
}

FuelLedger::FuelLedger(const World& world, const std::set<int>& withheld) : world_(world) {
    std::map<Position, std::vector<const Ship*>> by_place;
    for (const Ship& ship : world.game().ships) {
        by_place[ship.position].push_back(&ship);
    }
    for (auto& [place, there] : by_place) {
        accounts_.try_emplace(place, world, place, std::move(there), withheld);
    }
}

FuelAccount& FuelLedger::at(Position place) {
    const auto known = accounts_.find(place);
    return known != accounts_.end()
               ? known->second
               : accounts_.try_emplace(place, world_, place, std::vector<const Ship*>()).first->second;
}

} // namespace warpline
