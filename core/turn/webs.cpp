#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* web_footprint(const Turn& turn, const ShipTurn& /*each*/) {
    static constexpr Footprint drains{{Input::Place, Input::Fuel}, {Effect::LosesFuel}};
    return only_if(!turn.world().hostile_webs().empty(), drains);
}

std::vector<Circle> web_sites(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Minefield& web : turn.world().hostile_webs()) {
        sites.push_back({web.centre, web.radius});
    }
    return sites;
}

void drain_by_webs(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const std::vector<Minefield>& webs = turn.world().hostile_webs();
    const auto around = static_cast<int>(std::count_if(webs.begin(), webs.end(), [&](const Minefield& web) {
        return is_inside(turn.world().space(), web, ship.position);
    }));
    const int draining = turn.rules().each_web_drains ? around : std::min(around, 1);
    const Kilotons drained = std::min(ship.fuel, draining * turn.settings().web_drain);
    each.doubt_if(drained > 0_kt, Doubt::WebDrain);
    ship.fuel -= drained;
}

} // namespace

const Phase phases::web_drain{"web drain", drain_by_webs, web_footprint, web_sites};

} // namespace warpline
