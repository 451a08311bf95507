#include "turn/wormholes.hpp"

#include "base/limits.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// For a wormhole whose size is not known.
constexpr int wormhole_vicinity = 25;

const Footprint enters_wormhole{{Input::Place, Input::Anything}, {Effect::Position, Effect::LosesFuel}};

/// As far as it may reach once it has drifted.
Circle widest_mouth(const Settings& settings, const Wormhole& hole) {
    return circle_around(hole.at, hole.mass ? entry_radius(settings.wormholes, *hole.mass) +
                                                  1.5 * settings.wormholes.drift
                                            : wormhole_vicinity);
}

std::vector<Circle> wormhole_mouths(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Wormhole& hole : turn.world().game().sky.wormholes) {
        sites.push_back(widest_mouth(turn.settings(), hole));
    }
    return sites;
}

void come_out(Turn& turn, ShipTurn& each, Position exit) {
    each.ship.position = turn.world().space().fold(exit);
    each.note(Event::PassedWormhole);
}

const Footprint* phost_wormhole_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(!each.had(Event::Towed) && ship.orders.mission != Mission::Training &&
                       (!turn.settings().wormholes.voluntary || ship.orders.friendly_code == "WRT"),
                   enters_wormhole);
}

/// N for the distance between the ends over WrmTravelDistDivisor, at WrmTravelWarpSpeed.
Kilotons wormhole_fuel(const World& world, const Ship& ship, Offset between_ends) {
    const WormholeSettings& settings = world.settings().wormholes;
    const MovementRules& rules = world.rules().movement;
    Flight flight{ship.design.factors.at(settings.warp), settings.warp, ship.can(Ability::Gravitonic),
                  ship.mass(), ship.fuel};
    const int distance = exact_distance(between_ends).value / settings.distance_divisor;
    const int reach = full_reach(flight).value;
    flight.waypoint = {reach, 0};
    const std::int64_t for_full_turns =
        std::int64_t{distance / reach} * rules.fuel_needed(rules, flight).value;
    flight.waypoint = {distance % reach, 0};
    return {static_cast<int>(
        std::min<std::int64_t>(for_full_turns + rules.fuel_needed(rules, flight).value, limits::mass))};
}

void go_through(Turn& turn, ShipTurn& each, const Wormhole& hole, int mass, Position exit) {
    Ship& ship = each.ship;
    const Kilotons needed = wormhole_fuel(turn.world(), ship, turn.world().space().way(hole.at, exit));
    Danger danger{.kind = Danger::Kind::Wormhole, .source = hole.id};
    if (needed > ship.fuel) {
        danger.strength = needed.value;
        danger.worst_damage = 25 + 74;
        danger.chance = 1;
    } else {
        const double odds = std::min(100.0, odds_of_damage(ship.mass(), mass, hole.instability));
        danger.worst_damage = static_cast<int>(odds * odds);
        danger.chance = std::ceil(odds) / 100;
    }
    if (danger.chance > 0) {
        each.record.dangers.push_back(danger);
    }
    ship.fuel -= std::min(ship.fuel, needed);
    if (ship.orders.friendly_code == "WRT") {
        ship.orders.friendly_code = "WRS";
    }
    if (!turn.settings().wormholes.keeps_cloak) {
        drop_cloak(each, Failure::Cause::Wormhole);
    }
    come_out(turn, each, exit);
}

void enter_phost_wormhole(Turn& turn, ShipTurn& each) {
    const Space& space = turn.world().space();
    for (const Wormhole& hole : turn.world().game().sky.wormholes) {
        if (!hole.is_entrance || !holds(space, widest_mouth(turn.settings(), hole), each.ship.position)) {
            continue;
        }
        if (!hole.exit || !hole.mass) {
            each.record.doubts.add(Doubt::WormholeExit);
            continue;
        }
        each.record.doubts.add(Doubt::Wormhole);
        const bool is_within = length(space.way(hole.at, each.ship.position)) <=
                               entry_radius(turn.settings().wormholes, *hole.mass);
        if (is_within || turn.goes_otherwise(Doubt::Wormhole)) {
            go_through(turn, each, hole, *hole.mass, *hole.exit);
            return;
        }
    }
}

const Footprint* nu_wormhole_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(each.ship.orders.mission == Mission::EnterWormhole, enters_wormhole);
}

/// It is taken to happen after the move, to a ship that is right at the entrance.
void enter_nu_wormhole(Turn& turn, ShipTurn& each) {
    const Space& space = turn.world().space();
    for (const Wormhole& hole : turn.world().game().sky.wormholes) {
        const Circle mouth = widest_mouth(turn.settings(), hole);
        if (!holds(space, mouth, each.ship.position) && !holds(space, mouth, each.record.start)) {
            continue;
        }
        const bool is_there = each.ship.position == hole.at;
        if (is_there) {
            each.record.dangers.push_back({Danger::Kind::Wormhole, hole.id});
        }
        each.record.doubts.add(hole.exit ? Doubt::NuWormhole : Doubt::WormholeExit);
        if (hole.exit && is_there != turn.goes_otherwise(Doubt::NuWormhole)) {
            come_out(turn, each, *hole.exit);
            return;
        }
    }
}

} // namespace

Orders entering_wormhole(const World& world, Orders orders) {
    const Phases& phases = world.rules().after_movement;
    if (std::find(phases.begin(), phases.end(), &phases::nu_wormhole) != phases.end()) {
        orders.set_mission(Mission::EnterWormhole);
    } else if (world.settings().wormholes.voluntary) {
        orders.friendly_code = "WRT";
    }
    return orders;
}

double entry_radius(const WormholeSettings& settings, int mass) {
    return std::min<double>(std::pow(mass, settings.entry_power_x100 / 100.0) / 2, limits::radius);
}

double odds_of_damage(Kilotons ship, int wormhole_mass, int instability) {
    const double stress = ship.value < wormhole_mass ? 0 : std::pow(1.0 * ship.value / wormhole_mass - 1, 2);
    return stress + instability + stress * instability / 10;
}

const Phase phases::phost_wormhole{.name = "wormhole",
                                   .run = enter_phost_wormhole,
                                   .footprint = phost_wormhole_footprint,
                                   .sites = wormhole_mouths,
                                   .sign = Event::PassedWormhole};
const Phase phases::nu_wormhole{.name = "wormhole",
                                .run = enter_nu_wormhole,
                                .footprint = nu_wormhole_footprint,
                                .sites = wormhole_mouths,
                                .sign = Event::PassedWormhole};

} // namespace warpline
