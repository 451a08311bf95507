#include "turn/phases.hpp"

namespace warpline {
namespace {

bool has_armed_device(const World& world, const Ship& ship, std::string_view code) {
    return ship.can(Ability::GloryDevice) && world.settings().glory_devices &&
           has_code(world.rules(), ship, code);
}

const Footprint* glory_footprint(const Turn& turn, const ShipTurn& each) {
    return only_if(each.ship.orders.mission == Mission::Swarm ||
                       is_ordered_to_explode(turn.world(), each.ship),
                   changes_nothing);
}

void explode(Turn& turn, ShipTurn& each) {
    const bool swarms = each.ship.orders.mission == Mission::Swarm;
    if (!each.had(Event::Destroyed) && (swarms || each.ship.fuel > 0_kt || !turn.rules().glory_needs_fuel)) {
        each.note(Event::Exploded);
        each.endanger({swarms ? Danger::Kind::Swarm : Danger::Kind::Explodes, each.ship.id, true});
    }
}

/// The owner's ships take 20% of a mine hit, or 10%.
void suffer_blast(const World& world, ShipTurn& each, const Ship& exploding) {
    const int percent = exploding.can(Ability::GentleGloryDevice) ? 10 : 20;
    const int damage = mine_damage(world, each.ship.design.hull_mass, false) * percent / 100;
    each.record.dangers.push_back(
        {.kind = Danger::Kind::Blast,
         .source = exploding.id,
         .fatal = each.ship.damage + damage >= fatal_damage(world.game(), each.ship.design),
         .damage = damage});
    each.doubt_if(each.record.outcome == Outcome::Travelling, Doubt::GloryDamage);
}

} // namespace

bool is_ordered_to_explode(const World& world, const Ship& ship) {
    return has_armed_device(world, ship, "pop");
}

void watch_glory_devices(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    const Ship& ship = each.ship;
    if (turn.age_of_view() > 0 || each.had(Event::Destroyed)) {
        return;
    }
    if (has_armed_device(world, ship, "trg") && ship.orders.attacks() &&
        (ship.fuel > 0_kt || !turn.rules().glory_needs_fuel)) {
        each.record.dangers.push_back({Danger::Kind::MayExplode, ship.id});
    }
    for (auto [blast, end] = world.preview().explosions.equal_range(ship.position); blast != end; ++blast) {
        if (blast->second != ship.id) {
            suffer_blast(world, each, *find_id(world.game().ships, blast->second));
        }
    }
}

const Phase phases::glory_device{"glory device", explode, glory_footprint};

} // namespace warpline
