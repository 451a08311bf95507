#include "turn/phases.hpp"

namespace warpline {

/// The player is taken to enter the waypoint again once the ship has come as far as it was cut to, but may
/// well overlook the mission.
void shorten_orders(Turn& turn, ShipTurn& each) {
    constexpr Offset longest{160, 140};
    const Game& game = turn.world().game();
    Ship& ship = each.ship;
    Orders& orders = ship.orders;
    if (!game.sends_dos_form || game.host.kind == Host::THost || turn.age_of_view() > 0) {
        return;
    }
    const bool has_extended_mission =
        orders.mission_in_game && orders.mission_in_game->number > MissionNumbers::last_standard;
    const Offset way = turn.world().space().way(ship.position, orders.waypoint);
    const Offset cut{std::clamp(way.dx, -longest.dx, longest.dx),
                     std::clamp(way.dy, -longest.dy, longest.dy)};
    const bool is_cut = cut != way && !ship.course && !orders.intercepts();
    if ((!has_extended_mission && !is_cut) || turn.goes_otherwise(Doubt::DosForm)) {
        return;
    }
    if (has_extended_mission) {
        orders.set_mission(Mission::Other);
    }
    if (is_cut) {
        orders.later_waypoints.insert(orders.later_waypoints.begin(), orders.waypoint);
        orders.waypoint = ship.position + cut;
    }
}

} // namespace warpline
