#include "trips/fleet_future.hpp"

namespace warpline {

FleetFuture future_of(const World& world, std::span<const Ship> ships, int turns) {
    FleetFuture future;
    Turn turn(world, ships);
    play(turn, {.assessed_turns = 0, .most_turns = turns, .watches = false}, [&](int /*played*/) {
        for (const ShipTurn& each : turn.ships()) {
            std::vector<Standing>& own = future[each.ship.id];
            const Standing now{each.ship.position, each.ship.fuel, each.had(Event::Destroyed),
                               each.record.events};
            own.push_back(!own.empty() && own.back().is_lost ? own.back() : now);
        }
        return true;
    });
    return future;
}

} // namespace warpline
