// A plan keeps what a ship is to have and not what is moved, so that nothing is moved twice once the player
// has entered it. That leaves each ship either a taker or a giver, and fuel that would pass through one goes
// straight.

#include "plans/deals.hpp"

#include "plans/loading.hpp"

namespace warpline {
namespace {

/// Positive amounts, by giver and then by taker. The planet is ShipEdit::own_planet.
using Flows = std::map<std::pair<int, int>, Kilotons>;

void add_flow(Flows& flows, int giver, int taker, Kilotons amount) {
    amount += flows[{giver, taker}] - flows[{taker, giver}];
    flows.erase({giver, taker});
    flows.erase({taker, giver});
    if (giver != taker && amount != 0_kt) {
        flows[amount > 0_kt ? std::pair(giver, taker) : std::pair(taker, giver)] = {std::abs(amount.value)};
    }
}

/// Returns whether there was a ship that both takes and gives.
bool bypass_a_ship(Flows& flows) {
    for (const auto& [sides, amount] : flows) {
        const auto [giver, ship] = sides;
        const auto onward = flows.lower_bound({ship, 0});
        if (ship != ShipEdit::own_planet && onward != flows.end() && onward->first.first == ship) {
            const int taker = onward->first.second;
            const Kilotons passed = std::min(amount, onward->second);
            add_flow(flows, ship, giver, passed);
            add_flow(flows, taker, ship, passed);
            add_flow(flows, giver, taker, passed);
            return true;
        }
    }
    return false;
}

/// Null unless the plan fixes the ship's fuel.
ShipEdit* with_fixed_fuel(Plan& plan, int id) {
    const auto found = plan.ships.find(id);
    return found != plan.ships.end() && found->second.load(Commodity::Fuel) ? &found->second : nullptr;
}

Kilotons fuel_gained(int id, const std::vector<Handover>& handovers) {
    Kilotons gained;
    for (const Handover& handover : handovers) {
        if (handover.commodity == Commodity::Fuel) {
            gained += handover.ship == id ? handover.amount : 0_kt;
            gained -= handover.other_ship == id ? handover.amount : 0_kt;
        }
    }
    return gained;
}

/// A flow is kept in the edit of a side whose fuel the plan fixes. Once it goes straight, it may have no such
/// side.
std::set<int> ships_that_nobody_names(Plan& plan, const Flows& flows) {
    std::set<int> ids;
    for (const auto& [sides, amount] : flows) {
        const auto [giver, taker] = sides;
        if (with_fixed_fuel(plan, giver) == nullptr && with_fixed_fuel(plan, taker) == nullptr) {
            ids.insert(giver != ShipEdit::own_planet ? giver : taker);
        }
    }
    return ids;
}

void record_deals(Plan& plan, const Flows& flows) {
    for (const auto& [sides, amount] : flows) {
        const auto [giver, taker] = sides;
        for (const auto& [id, other, gain] :
             {std::tuple(taker, giver, amount), std::tuple(giver, taker, 0_kt - amount)}) {
            if (ShipEdit* edit = with_fixed_fuel(plan, id);
                edit != nullptr && edit->fuel_deals && other != ShipEdit::own_planet) {
                (*edit->fuel_deals)[other] = gain;
            }
        }
    }
}

} // namespace

void agree_on(Plan& plan, const Game& game, const std::set<int>& settled,
              const std::vector<Handover>& handovers) {
    const Loading loading = loading_of(game, plan);
    std::map<Position, Flows> by_place;
    const auto flows_of = [&](int id) -> Flows& { return by_place[find_id(game.ships, id)->position]; };
    for (const Handover& handover : loading.handovers) {
        if (handover.moves_fuel() &&
            (settled.contains(handover.ship) || settled.contains(handover.other_ship) ||
             plan.ships.at(handover.ship).fuel_deals)) {
            add_flow(flows_of(handover.ship), handover.other_ship, handover.ship, handover.amount);
        }
    }
    for (const Handover& handover : handovers) {
        add_flow(flows_of(handover.ship), handover.other_ship, handover.ship, handover.amount);
        for (const auto& [id, gain] : {std::pair(handover.ship, handover.amount),
                                       std::pair(handover.other_ship, 0_kt - handover.amount)}) {
            if (ShipEdit* edit = with_fixed_fuel(plan, id)) {
                edit->set_load(Commodity::Fuel, edit->load(Commodity::Fuel).value() + gain);
            }
        }
    }
    std::set<int> naming = settled;
    for (auto& [at, flows] : by_place) {
        while (bypass_a_ship(flows)) {
        }
        for (const int id : ships_that_nobody_names(plan, flows)) {
            const Ship& ship = *find_id(game.ships, id);
            plan.ships[id].set_load(Commodity::Fuel, ship.fuel + fuel_gained(id, loading.handovers) +
                                                         fuel_gained(id, handovers));
            plan.ships[id].replaces = state_of(ship);
            naming.insert(id);
        }
    }
    for (auto& [id, edit] : plan.ships) {
        if (naming.contains(id) || edit.fuel_deals) {
            edit.partners.erase(Commodity::Fuel);
            edit.fuel_deals.emplace();
        }
    }
    for (const auto& [at, flows] : by_place) {
        record_deals(plan, flows);
    }
}

} // namespace warpline
