#include "turn/phases.hpp"

#include "rules/fuel.hpp"

namespace warpline {
namespace {

LightYears reach_of(const World& world, const Ship& ship) {
    return full_reach(std::min(ship.orders.warp, top_warp(world, ship)), ship.can(Ability::Gravitonic));
}

Offset waypoint_of(const World& world, const Ship& ship) {
    return world.space().way(ship.position, ship.orders.waypoint);
}

bool escapes_by_conditions(Turn& turn, ShipTurn& tower, const Ship& target) {
    const World& world = turn.world();
    const int warp = std::min(target.orders.warp, top_warp(world, target)).value;
    const bool long_waypoint = warp > 0 && length(waypoint_of(world, target)) > warp * warp;
    const bool fast_enough = reach_of(world, target) >= reach_of(world, tower.ship);
    const bool escapes = target.fuel >= 25_kt && target.design.engines >= 2 && long_waypoint && fast_enough;
    const bool contested = long_waypoint && (fast_enough || target.orders.warp >= tower.ship.orders.warp);
    tower.doubt_if(turn.rules().tow.conditions_confirmed ? escapes && target.fuel == 25_kt : contested,
                   Doubt::TowEscape);
    return escapes;
}

/// The least of the waypoint's distance, the reach, and the distance that the fuel pays for.
int pulling_distance(const World& world, const Ship& ship, Kilotons towed) {
    const Warp warp = std::min(ship.orders.warp, top_warp(world, ship));
    const int wanted = can_jump(world, ship) ? 350 : exact_distance(waypoint_of(world, ship)).value;
    Flight flight{
        ship.design.factors.at(warp), warp, ship.can(Ability::Gravitonic), ship.mass(), ship.fuel, towed};
    flight.waypoint = {std::min(wanted, full_reach(flight).value), 0};
    while (flight.waypoint.dx > 0 && fly(world.rules().movement, flight).needed > ship.fuel) {
        --flight.waypoint.dx;
    }
    return flight.waypoint.dx;
}

/// tech^2 * E * warp * TowStrengthEngineScale + D * TowStrengthDistanceScale
std::int64_t tow_strength(const World& world, const Ship& ship, Kilotons towed) {
    if (ship.fuel == 0_kt) {
        return 0;
    }
    const std::int64_t tech = ship.design.engine_tech;
    const int engines = ship.design.engines * (ship.can(Ability::Gravitonic) ? 2 : 1) +
                        (ship.can(Ability::Level2Tow) ? 2 : 0);
    const int warp = std::min(ship.orders.warp, top_warp(world, ship)).value;
    return tech * tech * engines * warp * world.settings().tow_engine_scale +
           std::int64_t{pulling_distance(world, ship, towed)} * world.settings().tow_distance_scale;
}

bool escapes_by_strength(Turn& turn, ShipTurn& tower, const Ship& target) {
    const std::int64_t pull = tow_strength(turn.world(), tower.ship, target.mass());
    const std::int64_t resistance = tow_strength(turn.world(), target, 0_kt);
    // In later versions experience breaks a tie.
    tower.doubt_if(pull == resistance && !turn.rules().tow.tie_holds, Doubt::TowEscape);
    return resistance > pull || (resistance == pull && !turn.rules().tow.tie_holds);
}

bool escapes(Turn& turn, ShipTurn& tower, const ShipTurn& target) {
    const TowRules& rules = turn.rules().tow;
    if (rules.cloak_slips_away && target.had(Event::Cloaked)) {
        return true;
    }
    if (rules.own_ships_cooperate) {
        return false;
    }
    return (rules.contest == TowContest::Strength ? escapes_by_strength : escapes_by_conditions)(turn, tower,
                                                                                                 target.ship);
}

void take_in_tow(ShipTurn& tower, Kilotons mass) {
    tower.in_tow = mass;
    tower.record.partner = tower.ship.orders.target;
    tower.note(Event::Towing);
}

/// A foreign target is only in sight this turn; afterwards it is taken to be still on the beam.
void tow_foreign_ship(Turn& turn, ShipTurn& tower) {
    const Game& game = turn.world().game();
    const Contact* target = find_id(game.contacts, tower.ship.orders.target);
    if (target == nullptr || target->position != tower.ship.position) {
        tower.note(Event::TowFailed);
        return;
    }
    Kilotons mass = target->mass;
    for (const int id : turn.world().suppliers_of(target->id)) {
        const Transfer& sent = find_id(game.ships, id)->transfer;
        mass += sent.fuel + sent.cargo.total();
    }
    take_in_tow(tower, mass);
    tower.ship.orders.tow_mass = mass;
    tower.record.doubts.add(Doubt::ForeignTarget);
}

void decide_tow(Turn& turn, ShipTurn& tower) {
    tower.has_tow_lock = false;
    if (tower.had(Event::Towed)) {
        tower.note(Event::TowFailed);
        return;
    }
    if (tower.ship.orders.tow_mass > 0_kt) {
        take_in_tow(tower, tower.ship.orders.tow_mass);
        return;
    }
    ShipTurn* target = turn.find(tower.ship.orders.target);
    if (target == nullptr) {
        tow_foreign_ship(turn, tower);
        return;
    }
    const bool taken = target->had(Event::Towed) || target->had(Event::Towing);
    if (!turn.rules().tow.order_known && (taken || target->has_tow_lock)) {
        tower.record.doubts.add(Doubt::TowOrder);
        target->record.doubts.add(Doubt::TowOrder);
    }
    if (taken || target == &tower || target->ship.position != tower.ship.position) {
        tower.note(Event::TowFailed);
    } else if (escapes(turn, tower, *target)) {
        tower.note(Event::TowBroke);
    } else {
        take_in_tow(tower, target->ship.mass());
        target->record.partner = tower.ship.id;
        target->note(Event::Towed);
    }
    target->doubt_if(tower.record.doubts.has(Doubt::TowEscape), Doubt::TowEscape);
}

/// In a loop of towers the strongest wins under alternative towing, and then the lowest id.
ShipTurn* first_in_loop(Turn& turn, const std::vector<ShipTurn*>& loop) {
    const auto strength = [&](const ShipTurn* tower) {
        const ShipTurn* target = turn.find(tower->ship.orders.target);
        const bool counts = turn.rules().tow.contest == TowContest::Strength && target != nullptr;
        return counts ? tow_strength(turn.world(), tower->ship, target->ship.mass()) : 0;
    };
    return *std::max_element(loop.begin(), loop.end(),
                             [&](auto* a, auto* b) { return strength(a) < strength(b); });
}

} // namespace

bool has_tow_beam(const Settings& settings, const Ship& ship) {
    return ship.can(Ability::Tow) || (settings.one_engine_towing && ship.design.engines == 1);
}

void lock_tow(Turn& turn, ShipTurn& each) {
    const Ship& ship = each.ship;
    if (ship.orders.mission == Mission::Tow || ship.orders.tow_mass > 0_kt) {
        each.has_tow_lock = ship.fuel > 0_kt && has_tow_beam(turn.settings(), ship);
        each.record.events.add_if(!each.has_tow_lock, Event::TowFailed);
    }
}

/// A chain is decided from its head: A tows B, so B tows nobody, so C tows D.
void resolve_tows(Turn& turn) {
    if (turn.ships().size() == 1 && turn.ships().front().has_tow_lock) {
        decide_tow(turn, turn.ships().front());
    }
    std::vector<ShipTurn*> open;
    for (ShipTurn& each : turn.ships()) {
        if (each.has_tow_lock) {
            open.push_back(&each);
        }
    }
    while (!open.empty()) {
        std::set<int> targets;
        for (const ShipTurn* tower : open) {
            targets.insert(tower->ship.orders.target);
        }
        for (ShipTurn* tower : open) {
            if (!targets.contains(tower->ship.id)) {
                decide_tow(turn, *tower);
            }
        }
        const auto decided = [](const ShipTurn* tower) { return !tower->has_tow_lock; };
        if (std::none_of(open.begin(), open.end(), decided)) {
            decide_tow(turn, *first_in_loop(turn, open));
        }
        std::erase_if(open, decided);
    }
}

} // namespace warpline
