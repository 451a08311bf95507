#include "fleet/fleet_fixes.hpp"
#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "groups/groups.hpp"
#include "turn/phases.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// A player takes one of a ship's fixes, so the dearest is set aside for it.
void fix_and_draw(std::vector<Warning>& warnings, const World& world, const Ship& ship, const Trip& trip,
                  FuelAccount& account) {
    std::map<int, Kilotons> dearest;
    for (Warning& warning : warnings) {
        if (!is_a_note(warning.concern)) {
            find_fixes(warning, world, ship, trip, account);
        }
        for (const Fix& fix : warning.fixes) {
            for (const OrderChange& change : fix.changes) {
                dearest[change.ship] = std::max(dearest[change.ship], change.more_fuel);
            }
        }
    }
    for (const auto& [id, amount] : dearest) {
        if (const Ship* taker = id == ship.id ? &ship : find_id(world.game().ships, id); amount > 0_kt) {
            account.book(taker->position, account.draft(*taker, amount).handovers);
        }
    }
}

struct Trouble {
    ShipForecast* forecast = nullptr;
    const Trip* trip = nullptr;
};

/// The most urgent come first at their place, and of those the ships with the least fuel, which have the
/// fewest other ways out.
void fix_all(const World& world, std::vector<Trouble> troubles, FuelAccount& account) {
    const auto rank = [](const Trouble& each) {
        return std::pair(each.forecast->warnings.front().concern, each.forecast->ship->fuel);
    };
    std::stable_sort(troubles.begin(), troubles.end(),
                     [&](const Trouble& a, const Trouble& b) { return rank(a) < rank(b); });
    std::map<Position, std::vector<Trouble>> by_place;
    std::vector<Trouble> between_places;
    for (const Trouble& each : troubles) {
        const std::vector<Warning>& warnings = each.forecast->warnings;
        const bool involves_another =
            std::any_of(warnings.begin(), warnings.end(), [](const Warning& warning) {
                return warning.failure && warning.failure->lies_with_other;
            });
        (involves_another ? between_places : by_place[each.forecast->ship->position]).push_back(each);
        account.withhold(each.forecast->ship->id);
    }
    const auto fix_in_order = [&](const std::vector<Trouble>& queue) {
        for (const auto& [forecast, trip] : queue) {
            fix_and_draw(forecast->warnings, world, *forecast->ship, *trip, account);
        }
    };
    std::vector<std::vector<Trouble>> queues;
    queues.reserve(by_place.size());
    for (auto& [place, queue] : by_place) {
        queues.push_back(std::move(queue));
    }
    in_parallel(queues.size(), [&](std::size_t i, unsigned /*worker*/) { fix_in_order(queues[i]); });
    fix_in_order(between_places);
}

OrderChanges first_turn_of(const Option& plan) {
    OrderChanges changes = plan.changes;
    for (const auto& [id, trip] : plan.trips) {
        const Ship& ship = plan.proposal.ships.at(id);
        const bool tows = ship.orders.mission == Mission::Tow;
        changes.push_back({.ship = id,
                           .warp = ship.orders.warp,
                           .waypoint = ship.orders.waypoint,
                           .later_waypoints = std::vector<Position>(),
                           .mission = tows ? std::optional(Mission::Tow) : std::nullopt,
                           .more_fuel = trip.load() - ship.fuel,
                           .target = tows ? ship.orders.target : 0});
    }
    return changes;
}

/// The ships that nothing is asked of: not by their orders, another's, a plan or a fix.
std::vector<const Ship*> idle_ships(const World& world, const std::vector<ShipForecast>& forecasts) {
    std::set<int> busy;
    for (const ShipForecast& forecast : forecasts) {
        busy.insert({forecast.ship->orders.target, chunnel_mate_id(*forecast.ship)});
        for (const Warning& warning : forecast.warnings) {
            for (const Fix& fix : warning.fixes) {
                for (const OrderChange& change : fix.changes) {
                    busy.insert(change.ship);
                }
            }
        }
    }
    std::vector<const Ship*> idle;
    for (const ShipForecast& forecast : forecasts) {
        const Ship& ship = *forecast.ship;
        if (forecast.next.stays() && forecast.warnings.empty() && !ship.course && !ship.orders.has_target() &&
            !busy.contains(ship.id) && !holds_still(ship.orders.mission) &&
            (ship.fuel > 0_kt || world.space().planet_at(ship.position) != nullptr)) {
            idle.push_back(&ship);
        }
    }
    return idle;
}

/// For a ship that stops short and has no other fix, by one of the nearest idle ships.
void offer_rescues(const World& world, std::vector<ShipForecast>& forecasts, FuelAccount& account) {
    constexpr std::ptrdiff_t most_helpers = 12;
    std::vector<const Ship*> idle = idle_ships(world, forecasts);
    for (ShipForecast& forecast : forecasts) {
        const Ship& ship = *forecast.ship;
        if (idle.empty() || forecast.warnings.empty() ||
            forecast.warnings.front().concern != Concern::StopsShort || ship.orders.mission == Mission::Tow ||
            ship.course ||
            std::any_of(forecast.warnings.begin(), forecast.warnings.end(),
                        [](const Warning& each) { return !each.fixes.empty(); })) {
            continue;
        }
        const auto rank = [&](const Ship* other) {
            return std::pair(squared_length(world.space().way(ship.position, other->position)), other->id);
        };
        const auto last = idle.begin() + std::min(most_helpers, std::ssize(idle));
        std::partial_sort(idle.begin(), last, idle.end(),
                          [&](const Ship* a, const Ship* b) { return rank(a) < rank(b); });
        if (std::optional<Option> plan = quick_rescue(world, ship, std::span(idle.begin(), last), account)) {
            for (const auto& [id, each] : plan->proposal.ships) {
                // What it puts down is there only if the player takes this fix.
                for (const Handover& handover : each.orders.handovers) {
                    account.book(each.position, std::vector(handover.amount > 0_kt ? 1 : 0, handover));
                }
            }
            std::erase(idle, find_id(world.game().ships, plan->helper));
            plan->affects = nearby_effects_of(world, plan->proposal, ship.id);
            forecast.warnings.front().fixes.push_back({.changes = first_turn_of(*plan),
                                                       .turns = plan->turns(),
                                                       .rescue = plan,
                                                       .proposal = plan->proposal,
                                                       .affects = plan->affects});
        }
    }
}

} // namespace

void fix_ship(const World& world, const Ship& ship, const Trip& trip, std::vector<Warning>& warnings) {
    if (!warnings.empty()) {
        FuelAccount account(world);
        fix_and_draw(warnings, world, ship, trip, account);
    }
}

void fix_fleet(const World& world, std::vector<ShipForecast>& forecasts, const std::vector<Trip>& trips) {
    std::vector<Trouble> troubles;
    for (std::size_t i = 0; i < forecasts.size(); ++i) {
        if (!forecasts[i].warnings.empty()) {
            troubles.push_back({&forecasts[i], &trips[i]});
        }
    }
    if (!troubles.empty()) {
        FuelAccount account(world);
        fix_all(world, std::move(troubles), account);
        offer_rescues(world, forecasts, account);
    }
}

} // namespace warpline
