#include "turn/assessment.hpp"

#include "rules/disputes.hpp"
#include "turn/open_points.hpp"
#include "turn/phases.hpp"
#include "turn/starbases.hpp"

namespace warpline {
namespace {

bool is_ordered_to_move(const TurnRecord& record) {
    return record.flight.warp.value > 0 && record.flight.waypoint != Offset{};
}

void doubt_own_move(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    TurnRecord& record = each.record;
    if (!each.had(Event::Jumped) && record.fuel_percent > 0) {
        const MovementRules rules = with_discount(world.rules().movement, record.fuel_percent);
        record.doubts.merge(unknown_rules(rules, record.flight, record.move));
        for (const Doubt doubt : doubts_about(rules, record.flight, record.move).list()) {
            turn.goes_otherwise(doubt);
        }
    }
    // The upper edge of the map is on it. Whether the lower one is, is not known.
    const std::optional<WrapRectangle>& wrap = world.space().wrap();
    const Position unfolded = record.set_out + record.move.step;
    each.doubt_if(wrap && turn.is_open(Doubt::NuSeam) && record.end == record.stop &&
                      (unfolded.x == wrap->low.x - 1 || unfolded.y == wrap->low.y - 1),
                  Doubt::NuSeam);
    each.doubt_if(hangs_on_the_step(world, landing_of(each)), Doubt::OldHostStep);
    each.doubt_if(is_ordered_to_move(record) && world.game().map_missing, Doubt::NoMap);
    each.doubt_if(is_ordered_to_move(record) && world.game().wrong_map, Doubt::WrongMap);
}

void doubt_surroundings(const Turn& turn, const Ship& at_start, ShipTurn& each) {
    const World& world = turn.world();
    const Planet* left = world.space().planet_at(each.record.start);
    const bool is_at_a_planet = left != nullptr || world.space().planet_at(each.record.end) != nullptr;
    each.doubt_if(at_start.orders.mission == Mission::Colonize && is_at_a_planet &&
                      !turn.rules().colonizes_after_the_move,
                  Doubt::Colonized);
    each.doubt_if(turn.age_of_view() == 0 && world.game().commands_unread &&
                      (left != nullptr || each.record.start != each.record.end || mass_matters(turn, each)),
                  Doubt::UnreadCommands);
    each.doubt_if(turn.age_of_view() == 0 && may_be_chunnelled_by_another(world, each),
                  Doubt::ForeignChunnel);
    each.doubt_if(may_be_refuelled_by_an_ally(world, each.ship), Doubt::AlliedBase);
    each.doubt_mass_if(world.game().ship_list_missing && !world.game().wrong_ship_list, Doubt::NoShipList);
    each.doubt_if(turn.age_of_view() == 0 && may_be_seized(world, at_start), Doubt::ForeignShipHere);
    each.doubt_if(at_start.can(Ability::Unmodelled), Doubt::UnmodelledAbility);
    each.doubt_if(world.game().wrong_ship_list, Doubt::WrongShipList);
    if (mass_matters(turn, each)) {
        for (const Doubt doubt : each.progress.about_mass.list()) {
            each.record.doubts.add(doubt);
        }
    }
    doubt_unclaimed(turn, each);
}

/// A tower depends on its load's mass, the load on the tower's move, and an interceptor on its target.
void share_doubts(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        if (each.had(Event::Towed)) {
            Doubts& towers = turn.find(each.record.partner)->record.doubts;
            towers.merge(each.record.doubts);
            each.record.doubts = towers;
        }
    }
    for (ShipTurn& each : turn.ships()) {
        for (auto [target, left] = std::pair(&each, turn.ships().size());
             left > 0 && target != nullptr && target->had(Event::Intercepting); --left) {
            if (target = turn.find(target->ship.orders.target); target != nullptr && target != &each) {
                each.record.doubts.merge(target->record.doubts);
            }
        }
    }
}

Ending ending_of(const Turn& turn, const ShipTurn& each) {
    return {each.record.end, each.record.fuel_left, each.had(Event::Destroyed), turn.age_of_view() + 1,
            turn.world().has_fuel()};
}

} // namespace

void watch(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        watch_mines(turn, each);
        watch_debris(turn, each);
        watch_black_holes(turn, each);
        watch_neutron_stars(turn, each);
        watch_glory_devices(turn, each);
        for (Danger& danger : each.record.dangers) {
            danger.turn = turn.age_of_view() + 1;
        }
        if (!each.had(Event::Destroyed)) {
            watch_storms(turn, each);
        }
    }
    for (const ShipTurn& each : turn.ships()) {
        if (ShipTurn* tower = each.had(Event::Towed) ? turn.find(each.record.partner) : nullptr;
            tower != nullptr && !tower->had(Event::Destroyed)) {
            for (Danger danger : each.record.dangers) {
                danger.towed_ship = each.ship.id;
                if (danger.fatal && danger.kind != Danger::Kind::Explodes) {
                    tower->record.dangers.push_back(danger);
                }
            }
        }
    }
}

void Assessor::play() {
    const Turn before = turn_;
    turn_.play();
    watch(turn_);
    for (ShipTurn& each : turn_.ships()) {
        if (!each.had(Event::Towed)) {
            doubt_own_move(turn_, each);
        }
        doubt_surroundings(turn_, before.find(each.ship.id)->ship, each);
    }
    share_doubts(turn_);

    DoubtSet unfollowed = turn_.points_met();
    const auto& other_worlds = turn_.world().rivals();
    for (const auto& [doubt, world] : other_worlds) {
        unfollowed.add(doubt);
    }
    for (const Turn& rival : rivals_) {
        unfollowed.remove(rival.other_side().value());
    }
    for (const Doubt doubt : unfollowed.list()) {
        const auto other = other_worlds.find(doubt);
        rivals_.push_back(other != other_worlds.end() ? before.under(*other->second) : before);
        rivals_.back().take_other_side(doubt);
    }
    rivals_.remove_if([&](Turn& rival) {
        rival.play();
        return !compare(rival);
    });
}

bool Assessor::compare(const Turn& rival) {
    bool is_apart = rival.map_if_touched() != turn_.map_if_touched();
    bool has_shown = false;
    for (ShipTurn& each : turn_.ships()) {
        const ShipTurn& other = *rival.find(each.ship.id);
        is_apart = is_apart || other.ship != each.ship;
        if (const Ending otherwise = ending_of(rival, other); otherwise != ending_of(turn_, each)) {
            each.record.doubts.add(Remark{.doubt = rival.other_side().value(), .otherwise = otherwise});
            has_shown = has_shown || each.ship.id == subject_;
        }
    }
    return is_apart && !has_shown;
}

} // namespace warpline
