#include "fleet/fleet_fixes.hpp"
#include "base/parallel.hpp"
#include "fleet/concerns.hpp"
#include "turn/phases.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// A player takes one of a ship's fixes, so the dearest is set aside for it.
void fix_and_draw(std::vector<Warning>& warnings, const World& world, const Ship& ship, const Trip& trip,
                  FuelLedger& ledger) {
    std::map<int, Kilotons> dearest;
    for (Warning& warning : warnings) {
        if (!is_a_note(warning.concern)) {
            find_fixes(warning, world, ship, trip, ledger);
        }
        for (const Fix& fix : warning.fixes) {
            for (const OrderChange& change : fix.changes) {
                dearest[change.ship] = std::max(dearest[change.ship], change.more_fuel);
            }
        }
    }
    for (const auto& [id, amount] : dearest) {
        if (const Ship* taker = id == ship.id ? &ship : find_id(world.game().ships, id); amount > 0_kt) {
            ledger.at(taker->position).draw(*taker, amount);
        }
    }
}

struct Trouble {
    ShipForecast* forecast = nullptr;
    const Trip* trip = nullptr;
};

/// The most urgent come first at their place, and of those the ships with the least fuel, which have the
/// fewest other ways out.
FuelLedger fix_all(const World& world, std::vector<Trouble> troubles) {
    const auto rank = [](const Trouble& each) {
        return std::pair(each.forecast->warnings.front().concern, each.forecast->ship->fuel);
    };
    std::stable_sort(troubles.begin(), troubles.end(),
                     [&](const Trouble& a, const Trouble& b) { return rank(a) < rank(b); });
    std::set<int> troubled;
    std::map<Position, std::vector<Trouble>> by_place;
    std::vector<Trouble> between_places;
    for (const Trouble& each : troubles) {
        const std::vector<Warning>& warnings = each.forecast->warnings;
        const bool involves_another =
            std::any_of(warnings.begin(), warnings.end(), [](const Warning& warning) {
                return warning.failure && warning.failure->lies_with_other;
            });
        (involves_another ? between_places : by_place[each.forecast->ship->position]).push_back(each);
        troubled.insert(each.forecast->ship->id);
    }
    FuelLedger ledger(world, troubled);
    const auto fix_in_order = [&](const std::vector<Trouble>& queue) {
        for (const auto& [forecast, trip] : queue) {
            fix_and_draw(forecast->warnings, world, *forecast->ship, *trip, ledger);
        }
    };
    std::vector<std::vector<Trouble>> queues;
    queues.reserve(by_place.size());
    for (auto& [place, queue] : by_place) {
        queues.push_back(std::move(queue));
    }
    in_parallel(queues.size(), [&](std::size_t i, unsigned /*worker*/) { fix_in_order(queues[i]); });
    fix_in_order(between_places);
    return ledger;
}

OrderChanges first_turn_of(const GroupPlan& plan, const Game& game) {
    OrderChanges changes = plan.changes;
    for (const auto& [ship, orders] : plan.ships) {
        const Orders& first = orders.front();
        const bool tows = first.mission == Mission::Tow;
        changes.push_back({.ship = ship.id,
                           .warp = first.warp,
                           .waypoint = first.waypoint,
                           .later_waypoints = std::vector<Position>(),
                           .mission = tows ? std::optional(Mission::Tow) : std::nullopt,
                           .more_fuel = ship.fuel - find_id(game.ships, ship.id)->fuel,
                           .target = tows ? first.target : 0});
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
        if (forecast.next.stays() && forecast.warnings.empty() && ship.scheduled_turns == 0 &&
            !ship.orders.has_target() && !busy.contains(ship.id) && !holds_still(ship.orders.mission) &&
            (ship.fuel > 0_kt || world.space().planet_at(ship.position) != nullptr)) {
            idle.push_back(&ship);
        }
    }
    return idle;
}

/// For a ship that stops short and has no other fix, by one of the nearest idle ships.
void offer_rescues(const World& world, std::vector<ShipForecast>& forecasts, FuelLedger& ledger) {
    constexpr std::ptrdiff_t most_helpers = 12;
    std::vector<const Ship*> idle = idle_ships(world, forecasts);
    for (ShipForecast& forecast : forecasts) {
        const Ship& ship = *forecast.ship;
        if (idle.empty() || forecast.warnings.empty() ||
            forecast.warnings.front().concern != Concern::StopsShort || ship.orders.mission == Mission::Tow ||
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
        std::map<int, Kilotons> helpers;
        std::for_each(idle.begin(), last, [&](const Ship* helper) {
            helpers[helper->id] = ledger.at(helper->position).on_the_planet();
        });
        if (std::optional<GroupPlan> plan = quick_rescue(world, ship, helpers)) {
            const Ship& helper = *find_id(world.game().ships, plan->helper);
            const Kilotons load = plan->ships[helper.id < ship.id ? 0 : 1].ship.fuel;
            FuelAccount& account = ledger.at(helper.position);
            account.draw(changed(helper, plan->changes),
                         std::clamp(load - helper.fuel, 0_kt, account.on_the_planet()));
            std::erase(idle, &helper);
            forecast.warnings.front().fixes.push_back(
                {.changes = first_turn_of(*plan, world.game()), .turns = plan->turns(), .rescue = plan});
        }
    }
}

} // namespace

void fix_ship(const World& world, const Ship& ship, const Trip& trip, std::vector<Warning>& warnings) {
    if (!warnings.empty()) {
        FuelLedger ledger(world, {});
        fix_and_draw(warnings, world, ship, trip, ledger);
    }
}

void fix_fleet(const World& world, std::vector<ShipForecast>& forecasts, const std::vector<Trip>& trips) {
    std::vector<Trouble> troubles;
    for (std::size_t i = 0; i < forecasts.size(); ++i) {
        if (!forecasts[i].warnings.empty()) {
            troubles.push_back({&forecasts[i], &trips[i]});
        }
    }
    FuelLedger ledger = fix_all(world, std::move(troubles));
    offer_rescues(world, forecasts, ledger);
}

} // namespace warpline
