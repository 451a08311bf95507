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

bool has_long_waypoint(const World& world, const Ship& ship) {
    const int warp = std::min(ship.orders.warp, top_warp(world, ship)).value;
    return warp > 0 && length(waypoint_of(world, ship)) > warp * warp;
}

bool escapes_by_conditions(Turn& turn, ShipTurn& tower, const Ship& target) {
    const World& world = turn.world();
    const bool gets_away = breaks_free(world, target, reach_of(world, tower.ship));
    const bool contested =
        has_long_waypoint(world, target) && (reach_of(world, target) >= reach_of(world, tower.ship) ||
                                             target.orders.warp >= tower.ship.orders.warp);
    const bool is_unsure = turn.rules().tow.conditions_confirmed
                               ? gets_away && target.fuel == turn.rules().fuel_to_break_free
                               : contested;
    return gets_away != (is_unsure && turn.goes_otherwise(Doubt::TowEscape));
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
    const Settings& settings = world.game().settings_of(ship.design);
    const std::int64_t tech = ship.design.engine_tech;
    const bool level_2_adds = ship.can(Ability::Level2Tow) && !world.rules().tow.level_2_outranks;
    const int engines =
        ship.design.engines * (ship.can(Ability::Gravitonic) ? 2 : 1) + (level_2_adds ? 2 : 0);
    const int warp = std::min(ship.orders.warp, top_warp(world, ship)).value;
    return tech * tech * engines * warp * settings.tow_engine_scale +
           std::int64_t{pulling_distance(world, ship, towed)} * settings.tow_distance_scale;
}

bool escapes_by_strength(Turn& turn, ShipTurn& tower, const Ship& target) {
    if (turn.rules().tow.level_2_outranks && tower.ship.can(Ability::Level2Tow) &&
        !target.can(Ability::Level2Tow)) {
        return false;
    }
    const std::int64_t pull = tow_strength(turn.world(), tower.ship, target.mass());
    const std::int64_t resistance = tow_strength(turn.world(), target, 0_kt);
    // In later versions experience breaks a tie.
    return resistance > pull ||
           (resistance == pull && !turn.rules().tow.tie_holds && !turn.goes_otherwise(Doubt::TowEscape));
}

/// A cloak is no help: a player sees his own ships.
bool escapes(Turn& turn, ShipTurn& tower, const Ship& target) {
    const TowRules& rules = turn.rules().tow;
    const auto wins = rules.contest == TowContest::Strength ? escapes_by_strength : escapes_by_conditions;
    if (target.orders.mission == Mission::CallToHive) {
        return true;
    }
    if (rules.own_ships_cooperate || !wins(turn, tower, target)) {
        return false;
    }
    // The rule is one about hostile tows, and whether this is one is not known.
    const bool is_helpless = rules.only_towers_break_free && !has_tow_beam(turn.settings(), target);
    return !is_helpless || turn.goes_otherwise(Doubt::TowEscape);
}

void take_in_tow(ShipTurn& tower, Kilotons mass) {
    tower.in_tow = mass;
    tower.record.partner = tower.ship.orders.target;
    tower.note(Event::Towing);
}

/// The tower is taken to slow down, and not to let go.
void slow_down_for(ShipTurn& tower, Abilities of_towed) {
    constexpr Warp slow_tow{3};
    if (of_towed.has(Ability::SlowInTow) && tower.ship.orders.warp > slow_tow) {
        tower.progress.warp_limit = std::min(tower.progress.warp_limit, slow_tow);
        tower.record.doubts.add(Doubt::SlowTow);
    }
}

void fail_tow(ShipTurn& tower, Failure::Cause cause) {
    tower.fail({Event::TowFailed, cause, tower.ship.orders.target, 1});
}

/// A foreign target is only in sight this turn; afterwards it is taken to be still on the beam.
void tow_foreign_ship(Turn& turn, ShipTurn& tower) {
    Ship& ship = tower.ship;
    const int id = ship.orders.target;
    const Contact* target = find_id(turn.world().game().contacts, id);
    if (ship.held.id != id || id == 0) {
        if (target == nullptr || target->position != ship.position) {
            fail_tow(tower, Failure::Cause::Absent);
            return;
        }
        ship.held = {id, std::max(0_kt, target->mass + turn.map().sent_to_contacts[id])};
    }
    if (const Hull* hull = target != nullptr ? turn.world().hull_of(*target) : nullptr) {
        slow_down_for(tower, hull->abilities);
    }
    take_in_tow(tower, ship.held.mass);
    tower.record.doubts.add(Doubt::ForeignTarget);
}

void decide_tow(Turn& turn, ShipTurn& tower) {
    tower.progress.has_tow_lock = false;
    tower.progress.is_tower = !tower.had(Event::Towed);
    if (tower.had(Event::Towed)) {
        fail_tow(tower, Failure::Cause::InTow);
        return;
    }
    // The lock may have needed none.
    if (tower.ship.fuel == 0_kt && tower.record.start_fuel == 0_kt) {
        tower.progress.is_tower = false;
        fail_tow(tower, Failure::Cause::Fuel);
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
    const Orders& orders = target->ship.orders;
    const bool stayed = orders.warp.value == 0 || orders.waypoint == target->ship.position;
    const bool has_gone = turn.rules().tow.by_rising_id && target->progress.is_tower;
    target->progress.is_locked_on |= target != &tower && target->ship.position == tower.ship.position;
    if (target == &tower || target->ship.position != tower.ship.position) {
        fail_tow(tower, Failure::Cause::Absent);
    } else if (target->ship.is_broken_up) {
        fail_tow(tower, Failure::Cause::BrokenUp);
    } else if (taken || has_gone) {
        tower.doubt_if(has_gone && stayed, Doubt::TowOrder);
        target->doubt_if(has_gone && stayed, Doubt::TowOrder);
        fail_tow(tower, taken ? Failure::Cause::Taken : Failure::Cause::HasLeft);
    } else if (escapes(turn, tower, target->ship)) {
        tower.fail({Event::TowBroke, Failure::Cause::Escapes, target->ship.id, 0, true});
    } else {
        take_in_tow(tower, target->ship.mass());
        slow_down_for(tower, target->ship.design.abilities);
        target->record.partner = tower.ship.id;
        target->note(Event::Towed);
        tower.doubt_if(target->progress.is_given_away, Doubt::ForeignTarget);
    }
}

/// In a loop of towers the strongest wins under alternative towing, otherwise a level-2 beam, and then
/// the lowest id.
ShipTurn* first_in_loop(Turn& turn, const std::vector<ShipTurn*>& loop) {
    const auto strength = [&](const ShipTurn* tower) {
        const ShipTurn* target = turn.find(tower->ship.orders.target);
        const bool counts = turn.rules().tow.contest == TowContest::Strength && target != nullptr;
        return counts ? tow_strength(turn.world(), tower->ship, target->ship.mass())
                      : (tower->ship.can(Ability::Level2Tow) ? 1 : 0);
    };
    return *std::max_element(loop.begin(), loop.end(),
                             [&](auto* a, auto* b) { return strength(a) < strength(b); });
}

bool is_ordered_to_tow(const Ship& ship) {
    return ship.orders.mission == Mission::Tow || ship.orders.tow_mass > 0_kt;
}

const Footprint* lock_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    return only_if(is_ordered_to_tow(each.ship), changes_nothing);
}

void lock_tow(Turn& turn, ShipTurn& each) {
    if (!has_tow_beam(turn.settings(), each.ship)) {
        fail_tow(each, Failure::Cause::WrongHull);
    } else if (each.ship.fuel == 0_kt && !turn.rules().dry_ship_locks_on &&
               !turn.goes_otherwise_here(Doubt::DryTowLock)) {
        fail_tow(each, Failure::Cause::Fuel);
    } else {
        each.progress.has_tow_lock = true;
    }
}

/// Only a target that is under way can resist.
const Footprint* contest_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint holds{.changes = {Effect::OtherShips}};
    static constexpr Footprint by_speed{{Input::Warp}, {Effect::OtherShips}};
    static constexpr Footprint by_strength{{Input::Warp, Input::Waypoint, Input::Fuel}, {Effect::OtherShips}};
    if (!is_ordered_to_tow(each.ship)) {
        return nullptr;
    }
    const TowRules& rules = turn.rules().tow;
    const ShipTurn* target = each.ship.orders.tow_mass > 0_kt ? nullptr : turn.find(each.ship.orders.target);
    if (target == nullptr) {
        return &holds;
    }
    if (rules.contest == TowContest::Strength) {
        const bool loops = is_ordered_to_tow(target->ship);
        return loops || (!rules.own_ships_cooperate && target->ship.orders.warp.value > 0) ? &by_strength
                                                                                           : &holds;
    }
    return !rules.own_ships_cooperate && target->ship.orders.warp.value > 0 ? &by_speed : &holds;
}

/// In PHost the first tower has all tows decided, each chain from its head: A tows B, so B tows nobody, so C
/// tows D.
void resolve_tows(Turn& turn, ShipTurn& first) {
    if (!first.progress.has_tow_lock) {
        return;
    }
    if (turn.rules().tow.by_rising_id || turn.ships().size() == 1) {
        decide_tow(turn, first);
        return;
    }
    std::vector<ShipTurn*> open;
    for (ShipTurn& each : turn.ships()) {
        if (each.progress.has_tow_lock) {
            open.push_back(&each);
        }
    }
    for (std::vector<int> targets; !open.empty();) {
        targets.clear();
        for (const ShipTurn* tower : open) {
            targets.push_back(tower->ship.orders.target);
        }
        std::sort(targets.begin(), targets.end());
        for (ShipTurn* tower : open) {
            if (!std::binary_search(targets.begin(), targets.end(), tower->ship.id)) {
                decide_tow(turn, *tower);
            }
        }
        const auto decided = [](const ShipTurn* tower) { return !tower->progress.has_tow_lock; };
        if (std::none_of(open.begin(), open.end(), decided)) {
            decide_tow(turn, *first_in_loop(turn, open));
        }
        std::erase_if(open, decided);
    }
}

} // namespace

bool breaks_free(const World& world, const Ship& target, LightYears towers_reach) {
    return target.fuel >= world.rules().fuel_to_break_free && target.design.engines >= 2 &&
           has_long_waypoint(world, target) && reach_of(world, target) >= towers_reach;
}

bool has_tow_beam(const Settings& settings, const Ship& ship) {
    return ship.can(Ability::Tow) || (settings.one_engine_towing && ship.design.engines == 1);
}

const Phase phases::tow_lock{"tow lock", lock_tow, lock_footprint};
const Phase phases::tow_contest{"towing", resolve_tows, contest_footprint};

} // namespace warpline
