#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* recharging_footprint(const Turn& turn, const ShipTurn& /*each*/) {
    static constexpr Footprint gives{{Input::Place, Input::Fuel}, {Effect::GainsFuel}};
    return only_if(!turn.world().rechargers().empty(), gives);
}

std::vector<Circle> recharger_places(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Recharger& recharger : turn.world().rechargers()) {
        sites.push_back({recharger.at});
    }
    return sites;
}

/// From one station a turn, the most generous. It is taken to come after the move, too late to help with it.
void recharge(Turn& turn, ShipTurn& each) {
    Kilotons given;
    for (const Recharger& recharger : turn.world().rechargers()) {
        const bool is_there = recharger.at == each.ship.position;
        each.doubt_if(is_there != (recharger.at == each.record.start), Doubt::Recharge);
        given = is_there ? std::max(given, recharger.fuel) : given;
    }
    each.ship.fuel += std::min(given, each.ship.free_tank());
}

} // namespace

std::vector<Recharger> rechargers_in(const Game& game) {
    static const std::map<int, Kilotons> by_hull{{201, 5_kt}, {205, 25_kt}};
    std::vector<Recharger> found;
    const auto add = [&](int hull, Position at) {
        if (const auto known = by_hull.find(hull); known != by_hull.end() && game.host.kind == Host::Nu) {
            found.push_back({at, known->second});
        }
    };
    for (const Ship& ship : game.ships) {
        add(ship.design.hull_id, ship.position);
    }
    for (const Contact& contact : game.contacts) {
        add(contact.hull_id.value_or(0), contact.position);
    }
    return found;
}

const Phase phases::recharging{"recharging", recharge, recharging_footprint, recharger_places};

} // namespace warpline
