#include "live/entering.hpp"

#include "plans/conflicts.hpp"

namespace warpline {
namespace {

using HeldShips = std::map<int, HeldBack>;

/// The plan keeps the others, and gives each in its turn.
void keep_to_one_waypoint(std::vector<ShipEntry>& entries, const Space& space) {
    for (ShipEntry& entry : entries) {
        if (entry.before.orders.later_waypoints.empty()) {
            std::vector<Position> later = std::exchange(entry.after.orders.later_waypoints, {});
            entry.later_legs = entry.course ? std::vector<Position>() : std::move(later);
            entry.fields = fields_between(entry.before, entry.after, space);
        }
    }
    std::erase_if(entries, [](const ShipEntry& entry) { return entry.fields.empty(); });
}

HeldShips held_for_themselves(const Checklist& list) {
    using enum HeldBack::Cause;
    HeldShips held;
    for (const Snag& snag : list.obstacles) {
        held.try_emplace(snag.ship, HeldBack{Obstacle});
    }
    for (const ShipEntry& entry : list.ships) {
        if (!entry.before.orders.later_waypoints.empty()) {
            held.try_emplace(entry.before.id, HeldBack{LaterWaypoints});
        } else if (entry.before.orders.enemy != entry.after.orders.enemy) {
            held.try_emplace(entry.before.id, HeldBack{Enemy});
        }
    }
    return held;
}

std::vector<StockChange> stock_changes_without(const HeldShips& held, std::vector<Handover> handovers,
                                               const Game& game) {
    std::erase_if(handovers, [&](const Handover& handover) { return held.contains(handover.ship); });
    return stock_changes(game, handovers);
}

void hold_partners(HeldShips& held, const Checklist& list, const std::vector<Handover>& handovers,
                   const Game& game, const Plan& plan) {
    const auto hold_with = [&](int ship, int partner) {
        if (held.contains(partner)) {
            held.try_emplace(ship, HeldBack{HeldBack::Cause::Partner, partner});
        }
    };
    for (const Handover& handover : handovers) {
        if (handover.other_ship != 0) {
            hold_with(handover.ship, handover.other_ship);
            hold_with(handover.other_ship, handover.ship);
        }
    }
    for (const ShipEntry& entry : list.ships) {
        for (const auto& [id, why] : held) {
            if (are_bound_together(plan, entry.before.id, id)) {
                hold_with(entry.before.id, id);
            }
        }
    }
    // A ship may be to load what a held one is to put down.
    for (const StockChange& change : stock_changes_without(held, handovers, game)) {
        const Kilotons least{change.commodity == Commodity::Clans ? 1 : 0};
        if (change.gain > 0_kt || change.from.value_or(0_kt) + change.gain >= least) {
            continue;
        }
        const auto is_of_that_stock = [&](const Handover& handover) {
            return handover.planet == change.planet && handover.commodity == change.commodity;
        };
        for (const Handover& giving : handovers) {
            for (const Handover& taking : handovers) {
                if (is_of_that_stock(giving) && giving.amount < 0_kt && is_of_that_stock(taking) &&
                    taking.amount > 0_kt) {
                    hold_with(taking.ship, giving.ship);
                }
            }
        }
    }
}

} // namespace

Entering divide_for_entering(Checklist list, const Game& game, const Plan& plan, const Space& space) {
    keep_to_one_waypoint(list.ships, space);
    const std::vector<Handover> handovers = loading_of(game, plan).handovers;
    HeldShips held = held_for_themselves(list);
    for (std::size_t known = 0; std::exchange(known, held.size()) != held.size();) {
        hold_partners(held, list, handovers, game, plan);
    }
    Checklist by_hand{.obstacles = std::exchange(list.obstacles, {})};
    const auto is_held = [&](const ShipEntry& entry) { return held.contains(entry.before.id); };
    std::ranges::copy_if(list.ships, std::back_inserter(by_hand.ships), is_held);
    std::erase_if(list.ships, is_held);
    list.planets = stock_changes_without(held, handovers, game);
    return {std::move(list), std::move(by_hand), std::move(held)};
}

} // namespace warpline
