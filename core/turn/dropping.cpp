#include "base/limits.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* dropping_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint may_keep_it{.changes = {Effect::Load}};
    return only_if(!each.ship.drop.empty(), may_keep_it);
}

/// Clans that land on another's planet fight for it, or found a colony, so they are not there to be beamed
/// up.
void add_to(Stock& stock, const Drop& drop, bool is_own) {
    const auto add = [](Kilotons& there, Kilotons more) {
        there = std::min(there + more, Kilotons{limits::mass});
    };
    add(stock.fuel, drop.fuel);
    add(stock.tritanium, drop.cargo.tritanium);
    add(stock.duranium, drop.cargo.duranium);
    add(stock.molybdenum, drop.cargo.molybdenum);
    add(stock.supplies, drop.cargo.supplies);
    add(stock.clans, is_own ? drop.cargo.clans : 0_kt);
}

/// The goods have already left the hold, and come back if the ship cannot unload them.
void complete_drop(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Drop drop = std::exchange(ship.drop, {});
    if (ship.fuel == 0_kt) {
        // Whether a ship counts as empty that is dropping its last fuel, no source says.
        const bool is_open = turn.is_open(Doubt::DryUnloading) || drop.fuel > 0_kt;
        const bool unloads = turn.rules().dry_ship_unloads || drop.fuel > 0_kt;
        if (unloads == (is_open && turn.goes_otherwise(Doubt::DryUnloading))) {
            take_aboard(ship, drop.fuel, drop.cargo);
            return;
        }
    }
    const Planet* planet = find_id(turn.world().game().planets, drop.planet);
    if (Stock* stock = planet != nullptr ? turn.surface_of(*planet) : nullptr) {
        add_to(*stock, drop, planet->owner == turn.world().game().player);
    }
}

} // namespace

const Phase phases::dropping{"dropping cargo", complete_drop, dropping_footprint};

} // namespace warpline
