#include "routing/supplying.hpp"

namespace warpline::routing {
namespace {

/// The route with these handovers and so much fuel before them, if the ship still flies it the same way.
std::optional<Option> played_with(const Option& route, const World& world, Kilotons aboard,
                                  const std::vector<Handover>& handovers) {
    Option loaded = route;
    Ship& ship = loaded.proposal.ships.at(route.subject);
    ship.fuel = aboard;
    add_handovers(ship, handovers);
    play_option(world, loaded);
    const Trip& was = route.trip();
    const Trip& trip = loaded.trip();
    const bool is_the_same =
        trip.outcome() == was.outcome() && trip.last().fuel_left >= was.last().fuel_left &&
        std::ranges::equal(trip.turns, was.turns, {}, &TurnRecord::end, &TurnRecord::end) &&
        !trip.events().has(Event::TransferFailed);
    return is_the_same ? std::optional(std::move(loaded)) : std::nullopt;
}

/// The search has had the tow at its full mass, so its figures are too high for one that gives fuel.
void allow_for_a_lighter_tow(Option& route, Kilotons burned_before) {
    const Orders& orders = route.ship().orders;
    if (!route.cost_is_a_load && orders.mission == Mission::Tow &&
        std::ranges::count(orders.handovers, orders.target, &Handover::other_ship) > 0) {
        route.cost += route.trip().fuel_used() - burned_before;
        route.lower_bound = std::min(0_kt, route.lower_bound);
        route.unproven.merge({.phases = {"the fuel that the ship in tow gives"}});
    }
}

void load(Option& route, const World& world, Kilotons aboard, const FuelAccount& account) {
    const Ship& ship = route.ship();
    const Kilotons wanted = ship.fuel - aboard;
    const Kilotons fitting = std::clamp(ship.design.tank - aboard, 0_kt, wanted);
    FuelAccount::Draft draft = account.draft(ship, fitting);
    const Kilotons missing = draft.open + wanted - fitting;
    if (draft.handovers.empty()) {
        route.missing = missing;
    } else if (std::optional<Option> loaded = played_with(route, world, aboard + draft.open, draft.handovers);
               loaded && wanted == fitting) {
        const Kilotons burned_before = route.trip().fuel_used();
        route = std::move(*loaded);
        route.missing = missing;
        allow_for_a_lighter_tow(route, burned_before);
    } else {
        route.missing = wanted == fitting ? wanted : missing;
    }
}

/// A ship that was given its load takes that, and any other is happy to keep fuel that it cannot put down.
void unload(Option& route, const World& world, Kilotons aboard, const Terms& terms,
            const FuelAccount& account) {
    using enum FuelAccount::Takers;
    for (const auto takers :
         terms.fixed_fuel ? std::vector{IdleShipsToo} : std::vector{Planet, IdleShipsToo}) {
        const FuelAccount::Draft draft =
            account.draft_unloading(route.ship(), aboard - route.ship().fuel, takers);
        if (draft.handovers.empty() && draft.open == 0_kt) {
            return;
        }
        const Kilotons kept = draft.open;
        Option lighter = route;
        // With more aboard, its tank may have no room for all that it was to take on at a stop.
        Kilotons spare = kept;
        for (Step& step : lighter.proposal.ships.at(route.subject).course.value().steps) {
            for (Handover& handover : step.handovers) {
                const Kilotons room = route.ship().design.tank - step.loads.at(Commodity::Fuel);
                const Kilotons less = std::clamp(spare - room, 0_kt, handover.amount);
                handover.amount -= less;
                spare -= less;
            }
            std::erase_if(step.handovers, [](const Handover& handover) { return handover.amount == 0_kt; });
        }
        if (std::optional<Option> played = played_with(lighter, world, aboard, draft.handovers)) {
            route.proposal = std::move(played->proposal);
            if (kept > 0_kt) {
                route.with_surplus = played->trip();
            }
            return;
        }
    }
}

} // namespace

void supply(Option& route, const World& world, const Ship& in_game, const Terms& terms,
            const FuelAccount& account) {
    const Kilotons aboard = account.aboard(in_game);
    std::optional<FuelAccount> beside_ends;
    for (const auto& [id, end] : route.proposal.ships) {
        // A chunnel's ends give no fuel away, and are served first.
        if (route.proposal.called_on.contains(id)) {
            FuelAccount& rest = beside_ends ? *beside_ends : beside_ends.emplace(account);
            rest.withhold(id);
            rest.book(end.position, end.orders.handovers);
        }
    }
    if (route.ship().fuel > aboard) {
        load(route, world, aboard, beside_ends ? *beside_ends : account);
    } else if (route.ship().fuel < aboard) {
        unload(route, world, aboard, terms, beside_ends ? *beside_ends : account);
    }
}

} // namespace warpline::routing
