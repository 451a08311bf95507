#include "turn/collision.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr Kilotons least_large_hull{200};

const Footprint* collision_footprint(const Turn& turn, const ShipTurn& /*each*/) {
    const Sky& sky = turn.world().game().sky;
    return only_if(!sky.stars.empty() || !sky.black_holes.empty() || !sky.debris_disks.empty(),
                   changes_nothing);
}

/// The move is left as it was ordered, since there is no ship to end it.
void collide(Turn& turn, ShipTurn& each) {
    for (const Zone& zone : deadly_zones(turn.world(), each.ship.design)) {
        if (runs_into(turn.world().space(), zone, landing_of(each).path(), each.had(Event::Jumped))) {
            each.endanger({zone.kind, zone.source, true});
            each.doubt_if(zone.kind == Danger::Kind::Debris && each.ship.design.hull_mass == least_large_hull,
                          Doubt::DebrisLimit);
            each.doubt_if(each.record.events.has_any({Event::Towing, Event::Towed}), Doubt::TowIsLost);
        }
    }
}

} // namespace

bool is_too_large_for_debris(const Design& design) {
    constexpr std::array large_freighters{14, 17, 18};
    return design.hull_mass >= least_large_hull || std::find(large_freighters.begin(), large_freighters.end(),
                                                             design.hull_id) != large_freighters.end();
}

std::vector<Zone> deadly_zones(const World& world, const Design& design) {
    const Sky& sky = world.game().sky;
    std::vector<Zone> zones;
    zones.reserve(sky.stars.size() + sky.black_holes.size() + sky.debris_disks.size());
    for (const Star& star : sky.stars) {
        zones.push_back({Danger::Kind::Star, star.id, star.centre, 1.0 * star.core.value});
    }
    for (const BlackHole& hole : sky.black_holes) {
        zones.push_back({Danger::Kind::BlackHole, hole.id, hole.centre, 1.0 * hole.core.value});
    }
    if (is_too_large_for_debris(design) && !world.settings().debris_defence) {
        for (const Region& disk : sky.debris_disks) {
            zones.push_back({Danger::Kind::Debris, disk.id, disk.centre, 1.0 * disk.radius.value});
        }
    }
    return zones;
}

bool runs_into(const Space& space, const Zone& zone, Path path, bool jumped) {
    if (zone.kind == Danger::Kind::Debris && (jumped || path.step == Offset{})) {
        return jumped && touches(space, {path.from + path.step, {}}, zone.centre, zone.radius);
    }
    return touches(space, path, zone.centre, zone.radius);
}

/// With the advantage, each light year in a disk may do the damage of a mine hit.
void watch_debris(Turn& turn, ShipTurn& each) {
    static constexpr std::array percent_by_warp{0, 0, 1, 1, 1, 1, 2, 3, 4, 9};
    const World& world = turn.world();
    if (!world.settings().debris_defence || !is_too_large_for_debris(each.ship.design) ||
        each.had(Event::Jumped)) {
        return;
    }
    const Warp warp = (each.had(Event::Towed) ? *turn.find(each.record.partner) : each).record.flight.warp;
    for (const Region& disk : world.game().sky.debris_disks) {
        const double inside =
            stretch_inside(world.space(), landing_of(each).path(), {disk.centre, disk.radius}).length();
        if (const double chance = 1 - std::pow(1 - percent_by_warp.at(warp.value) / 100.0, inside);
            chance > 0) {
            each.record.dangers.push_back({.kind = Danger::Kind::Debris,
                                           .source = disk.id,
                                           .damage = mine_damage(world, each.ship.design.hull_mass, false),
                                           .chance = chance});
            each.record.doubts.add(Doubt::DebrisHit);
        }
    }
}

const Phase phases::collision{"collision", collide, collision_footprint};

} // namespace warpline
