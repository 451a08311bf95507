#include "turn/phases.hpp"

namespace warpline {
namespace {

const Footprint* colonizing_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint ends_it{{Input::Place}, {Effect::Exposure}};
    return only_if(each.ship.orders.mission == Mission::Colonize && !turn.world().game().planets.empty(),
                   ends_it);
}

std::vector<Circle> planets_to_colonize(const Turn& turn, const Ship& ship) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (colonizes_at(turn.world(), ship, planet.position)) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// Where the time is not known the ship flies on, and is only warned.
void colonize(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    Ship& ship = each.ship;
    const TurnRecord& record = each.record;
    const bool is_known = turn.rules().colonizes_after_the_move;
    const Position goal = pulled_to(world, world.space().fold(ship.destination()), passage_of(record));
    const auto cuts_the_trip_short = [&](Position at) {
        return at != goal && record.start != record.stop && !each.had(Event::Towed) &&
               colonizes_at(world, ship, at);
    };
    if (!is_known) {
        if (cuts_the_trip_short(record.start) || cuts_the_trip_short(ship.position)) {
            each.fail({Event::Colonized, Failure::Cause::MayBeBrokenUp});
        }
    } else if (ship.fuel > 0_kt && colonizes_at(world, ship, ship.position)) {
        if (cuts_the_trip_short(ship.position)) {
            each.fail({Event::Colonized, Failure::Cause::BrokenUp});
        }
        each.note(Event::Colonized);
        ship.is_broken_up = true;
    }
}

} // namespace

bool colonizes_at(const World& world, const Ship& ship, Position at) {
    const Planet* planet = ship.orders.mission == Mission::Colonize ? world.space().planet_at(at) : nullptr;
    return planet != nullptr &&
           (!world.rules().colonizes_after_the_move || planet->owner == 0 ||
            planet->owner == world.game().player || world.game().neighbour(planet->owner).shares_planets);
}

const Phase phases::colonizing{.name = "colonizing",
                               .run = colonize,
                               .footprint = colonizing_footprint,
                               .sites = planets_to_colonize,
                               .sign = Event::Colonized};

} // namespace warpline
