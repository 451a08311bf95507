#include "fleet/rescue_fixes.hpp"

#include <algorithm>

#include "turn/phases.hpp"

namespace warpline {

std::vector<const Ship*> idle_ships(const World& world, const Inbox& inbox) {
    std::set<int> busy;
    for (const ShipForecast& forecast : inbox.forecasts) {
        busy.insert({forecast.ship->orders.target, chunnel_mate_id(*forecast.ship)});
        for (const Fix* fix : inbox.fixes_of(forecast.ship->id)) {
            std::ranges::transform(fix->changes, std::inserter(busy, busy.end()), &OrderChange::ship);
        }
    }
    std::vector<const Ship*> idle;
    for (const ShipForecast& forecast : inbox.forecasts) {
        const Ship& ship = *forecast.ship;
        if (forecast.next.stays() && forecast.warnings.empty() && !ship.course && !ship.orders.has_target() &&
            !busy.contains(ship.id) && !holds_still(ship.orders.mission) &&
            ship.orders.mission != Mission::Colonize && world.game().convoy_of(ship.id) == nullptr &&
            (ship.fuel > 0_kt || world.space().planet_at(ship.position) != nullptr)) {
            idle.push_back(&ship);
        }
    }
    return idle;
}

bool needs_a_rescue(const Patient& patient, const Warning& warning, const WaysOut& found) {
    // A crawl with new orders in each turn is not much of a way out.
    const auto gets_it_anywhere = [](const Fix& fix) {
        return fix.way != Fix::Way::Stay && (fix.way != Fix::Way::Run || fix.plan.value().bother.turns <= 1);
    };
    return warning.stake == Stake::Stranded && !patient.was().next.events.has(Event::Towing) &&
           !patient.ship().course && patient.may_be_steered() &&
           std::ranges::none_of(found.fixes, gets_it_anywhere);
}

std::optional<Fix> rescue_for(Patient& patient, const Warning& warning, std::vector<const Ship*>& idle,
                              const FuelAccount& account, RescueCourses courses) {
    const World& world = patient.world();
    const Ship& ship = patient.ship();
    if (idle.empty()) {
        return std::nullopt;
    }
    const std::ptrdiff_t most_helpers = courses == RescueCourses::Straight ? 12 : 40;
    const auto last = idle.begin() + std::min(most_helpers, std::ssize(idle));
    std::ranges::partial_sort(idle, last, {}, [&](const Ship* other) {
        return std::pair(squared_length(world.space().way(ship.position, other->position)), other->id);
    });
    const std::optional<Option> plan =
        quick_rescue(world, ship, std::span(idle.begin(), last), account, courses);
    std::optional<Fix> fix =
        plan ? patient.tried(fix_by(Fix::Way::Rescue, *plan, world), warning) : std::nullopt;
    if (fix) {
        fix->plan->affects = fix->affects;
        std::erase(idle, find_id(world.game().ships, plan->helper));
    }
    return fix;
}

} // namespace warpline
