#include "turn/assessment.hpp"

#include "rules/disputes.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool touches(const Space& space, const TurnRecord& record, Position centre, int radius) {
    const bool flown = !record.events.has(Event::Jumped);
    return length(space.way(centre, record.start)) <= radius ||
           length(space.way(centre, record.end)) <= radius ||
           (flown && length_inside(space, {record.start, record.move.step}, centre, {radius}) > 0);
}

void doubt_hazards(const World& world, ShipTurn& each) {
    const Space& space = world.space();
    const TurnRecord& record = each.record;
    for (const Hazard& hazard : world.game().hazards) {
        const int radius = hazard.radius.value;
        if (hazard.kind == Hazard::Kind::IonStorm) {
            // Storms act before ships move, and may themselves have moved by then.
            const int reach = radius + full_reach(hazard.warp, false).value;
            each.doubt_if(length(space.way(hazard.centre, record.start)) <= reach, Doubt::IonStorm);
        } else if (hazard.kind == Hazard::Kind::Wormhole) {
            // How near a ship must come is not known, so this errs on the wide side.
            constexpr int vicinity = 25;
            each.doubt_if(length(space.way(hazard.centre, record.stop)) <= radius + vicinity,
                          Doubt::Wormhole);
        } else {
            each.doubt_if(record.move.step != Offset{} && touches(space, record, hazard.centre, radius),
                          Doubt::Cartography);
        }
    }
}

bool has_fuel_advantage(const World& world, const TurnRecord& record) {
    const Settings& settings = world.settings();
    const auto& fields = world.game().minefields;
    const auto helps = [&](const Minefield& field) {
        return field.owner == world.game().player &&
               touches(world.space(), record, field.centre, field.radius.value);
    };
    return settings.fuel_advantage || settings.unlimited_fuel || settings.academy ||
           (settings.minefield_fuel_advantage && std::any_of(fields.begin(), fields.end(), helps));
}

void doubt_orders(const Turn& turn, ShipTurn& each) {
    const Ship& ship = each.ship;
    const Space& space = turn.world().space();
    const Planet* left = space.planet_at(each.record.start);
    const Planet* reached = space.planet_at(each.record.end);
    const Mission mission = ship.orders.mission;
    each.doubt_if(mission == Mission::Unmodelled ||
                      (!turn.rules().mines.scooping_known && is_ordered_to_scoop(turn.rules(), ship)) ||
                      (mission == Mission::Colonize && (left != nullptr || reached != nullptr)),
                  Doubt::UnmodelledOrders);
    each.doubt_if(left != nullptr && left->base && ship.id != 0 && left->base->recycles_ship == ship.id,
                  Doubt::BaseOrders);
    each.doubt_if(reached != nullptr && reached->base && reached->base->refuels &&
                      ship.fuel < ship.design.tank,
                  Doubt::BaseOrders);
    each.doubt_if(reached != nullptr && reached->base && reached->base->unloads &&
                      each.record.outcome == Outcome::Travelling,
                  Doubt::BaseOrders);
    each.doubt_if(turn.age_of_view() == 0 && turn.world().has_contact_at(each.record.start),
                  Doubt::ForeignShipHere);
}

void assess_own_move(const World& world, ShipTurn& each) {
    TurnRecord& record = each.record;
    const bool ordered_to_move = record.flight.warp.value > 0 && record.flight.waypoint != Offset{};
    if (!each.had(Event::Jumped)) {
        record.doubts.merge(doubts_about(world.rules().movement, record.flight, record.move));
    }
    record.mine_risk = mine_risk(world, world.hostile_fields(), record.start, landing_of(each));
    each.doubt_if(record.mine_risk > 0, Doubt::Mines);
    each.doubt_if(ordered_to_move && has_fuel_advantage(world, record), Doubt::FuelAdvantage);
    each.doubt_if(ordered_to_move && world.game().map_missing, Doubt::NoMap);
    each.doubt_if(ordered_to_move && world.game().wrong_map, Doubt::WrongMap);
}

} // namespace

void assess(Turn& turn) {
    const World& world = turn.world();
    for (ShipTurn& each : turn.ships()) {
        if (!each.had(Event::Towed)) {
            assess_own_move(world, each);
        }
        doubt_hazards(world, each);
        doubt_orders(turn, each);
        each.doubt_if(each.ship.can(Ability::Unmodelled), Doubt::UnmodelledAbility);
        each.doubt_if(world.game().wrong_ship_list, Doubt::WrongShipList);
    }
    for (ShipTurn& each : turn.ships()) {
        if (each.had(Event::Towed)) {
            // Each depends on the other: the tower on the load's mass, the load on the tower's move.
            Doubts& towers = turn.find(each.record.partner)->record.doubts;
            towers.merge(each.record.doubts);
            each.record.doubts = towers;
        }
    }
}

} // namespace warpline
