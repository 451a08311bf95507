#include "trips/fleet_future.hpp"

#include "turn/phases.hpp"

namespace warpline {

FleetFuture future_of(const World& world, std::span<const Ship> ships, int turns) {
    FleetFuture future;
    Turn turn(world, ships);
    play(turn, {.assessed_turns = 0, .most_turns = turns, .watches = false}, [&](int /*played*/) {
        for (ShipTurn& each : turn.ships()) {
            watch_mines(turn, each);
            std::vector<Standing>& own = future[each.ship.id];
            const Standing now{each.ship.position, each.ship.fuel, each.had(Event::Destroyed),
                               each.record.events, each.record.mine_risk};
            own.push_back(!own.empty() && own.back().is_lost ? own.back() : now);
        }
        return true;
    });
    return future;
}

} // namespace warpline
