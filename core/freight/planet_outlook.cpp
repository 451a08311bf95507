#include "freight/planet_outlook.hpp"

#include "trips/account.hpp"
#include "trips/trip.hpp"

#include <algorithm>
#include <map>

namespace warpline {
namespace {

using Outlooks = std::map<Position, PlanetOutlook>;

void note_lack(Outlooks& outlooks, Position at, Kilotons amount, int turn) {
    if (const auto found = outlooks.find(at); found != outlooks.end() && amount > 0_kt) {
        found->second.fuel_lacking += amount;
        found->second.runs_short_in = std::min(found->second.runs_short_in.value_or(turn), turn);
    }
}

void note_this_turn(Outlooks& outlooks, const Ship& ship) {
    if (const auto here = outlooks.find(ship.position); here != outlooks.end()) {
        PlanetOutlook& outlook = here->second;
        outlook.ships.push_back(ship.id);
        for (const Handover& handover : ship.loaded) {
            if (handover.other_ship == 0) {
                outlook.stock[handover.commodity] += handover.amount;
                outlook.fuel_drawn += handover.moves_fuel() ? std::max(handover.amount, 0_kt) : 0_kt;
            }
        }
    }
    note_lack(outlooks, ship.position, ship.fuel_unsettled, 1);
    // Such a run has been cut short, so its course shows no lack.
    if (const Run* run = ship.run();
        run != nullptr && run->trouble && run->trouble->kind == RunTrouble::Kind::NoFuel) {
        const auto call = std::ranges::find(run->calls, run->trouble->at, &Call::at);
        note_lack(outlooks, run->trouble->at, run->trouble->amount,
                  1 + (call != run->calls.end() ? call->turn : 0));
    }
}

void note_later_turns(Outlooks& outlooks, const World& world) {
    Turn turn(world, world.game().ships);
    play(turn, traced, [&](int played) {
        std::map<Position, Kilotons> to_be_loaded;
        for (const ShipTurn& each : turn.ships()) {
            const auto here = outlooks.find(each.ship.position);
            if (here == outlooks.end()) {
                continue;
            }
            here->second.fuel_drawn += each.record.follows_a_course ? each.record.fuel_from_base : 0_kt;
            for (const Handover& handover : each.ship.orders.handovers) {
                if (handover.moves_fuel() && handover.other_ship == 0) {
                    to_be_loaded[each.ship.position] += handover.amount;
                    here->second.fuel_drawn += std::max(handover.amount, 0_kt);
                }
            }
        }
        for (const auto& [at, amount] : to_be_loaded) {
            note_lack(outlooks, at, amount - turn.surface_of(*outlooks.at(at).planet)->fuel, played + 1);
        }
        return std::ranges::any_of(turn.ships(),
                                   [](const ShipTurn& each) { return each.ship.course.has_value(); });
    });
}

} // namespace

Goods PlanetOutlook::lacking() const {
    Goods goods;
    for (const Commodity good : commodities) {
        goods[good] = std::max(0_kt, wanted[good] - in_the_end[good]);
    }
    return goods;
}

std::vector<PlanetOutlook> planet_outlooks(const World& world, const StockLevels& levels) {
    const Game& game = world.game();
    const FuelAccount account(world);
    Outlooks outlooks;
    for (const Planet& planet : game.planets) {
        if (!game.is_own(&planet)) {
            continue;
        }
        PlanetOutlook& outlook = outlooks[planet.position] = {&planet, goods_in(*planet.surface)};
        for (const Commodity good : commodities) {
            outlook.in_the_end[good] = account.in_the_end(planet.position, good);
            outlook.wanted[good] = levels.wanted(game, planet, good);
            outlook.kept[good] = levels.kept(game, planet, good);
        }
    }
    for (const Ship& ship : game.ships) {
        note_this_turn(outlooks, ship);
    }
    note_later_turns(outlooks, world);
    std::vector<PlanetOutlook> all;
    for (auto& [at, outlook] : outlooks) {
        // A place where the plan's ships lack fuel wants that.
        if (outlook.fuel_lacking > 0_kt && !levels.wants.contains({outlook.planet->id, Commodity::Fuel})) {
            Kilotons& wanted = outlook.wanted[Commodity::Fuel];
            wanted = std::max(wanted, outlook.in_the_end[Commodity::Fuel] + outlook.fuel_lacking);
        }
        all.push_back(std::move(outlook));
    }
    std::ranges::sort(all, {}, [](const PlanetOutlook& outlook) { return outlook.planet->id; });
    return all;
}

} // namespace warpline
