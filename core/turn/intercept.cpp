#include "turn/phases.hpp"

namespace warpline {
namespace {

void stay_put(Turn& turn, ShipTurn& hunter, Failure::Cause cause) {
    hunter.fail({Event::InterceptFailed, cause, hunter.ship.orders.target});
    if (!turn.goes_otherwise(Doubt::FailedIntercept)) {
        hunter.record.aim = hunter.ship.position;
    }
    move_ship(turn, hunter);
}

void head_for(Turn& turn, ShipTurn& hunter, Position target_start, Position target_now) {
    const std::optional<LightYears> range = turn.rules().intercept_range;
    if (range && length(target_start - hunter.ship.position) >= range->value) {
        stay_put(turn, hunter, Failure::Cause::TooFar);
        return;
    }
    hunter.note(Event::Intercepting);
    hunter.record.aim = target_now;
    move_ship(turn, hunter);
}

Position end_of_contact(Turn& turn, const Contact& contact) {
    return !shows_a_course(contact) || turn.goes_otherwise(Doubt::TargetStays)
               ? contact.position
               : next_place_of(turn.world(), contact);
}

void intercept(Turn& turn, ShipTurn& hunter) {
    const int id = hunter.ship.orders.target;
    const ShipTurn* target = turn.find(id);
    if (target != nullptr && target != &hunter) {
        const bool pulled_later =
            target->progress.has_moved &&
            pulled_to(turn.world(), target->record.stop, passage_of(target->record)) != target->ship.position;
        hunter.doubt_if(turn.is_open(Doubt::InterceptOrder) &&
                            (target->ship.orders.intercepts() || pulled_later),
                        Doubt::InterceptOrder);
        if (target->had(Event::Cloaked) && turn.goes_otherwise_here(Doubt::CloakedTarget)) {
            stay_put(turn, hunter, Failure::Cause::Absent);
            return;
        }
        head_for(turn, hunter, target->record.start, target->ship.position);
    } else if (const Contact* contact = find_id(turn.world().game().contacts, id)) {
        hunter.record.doubts.add(Doubt::ForeignTarget);
        head_for(turn, hunter, contact->position, end_of_contact(turn, *contact));
    } else {
        stay_put(turn, hunter, Failure::Cause::Absent);
    }
}

/// Ships that chase each other in a ring make for its centre.
void meet_in_the_middle(Turn& turn, std::span<ShipTurn* const> loop) {
    const Position first = loop.front()->ship.position;
    Offset sum;
    for (const ShipTurn* member : loop) {
        const Offset way = turn.world().space().way(first, member->ship.position);
        sum = {sum.dx + way.dx, sum.dy + way.dy};
    }
    const int count = static_cast<int>(loop.size());
    const Position mean = first + Offset{sum.dx / count, sum.dy / count};
    for (ShipTurn* member : loop) {
        member->doubt_if(turn.is_open(Doubt::InterceptOrder), Doubt::InterceptOrder);
        member->doubt_if(sum.dx % count != 0 || sum.dy % count != 0 || turn.is_open(Doubt::InterceptLoop),
                         Doubt::InterceptLoop);
        head_for(turn, *member, member->ship.position, mean);
    }
}

} // namespace

bool shows_a_course(const Contact& contact) {
    return contact.heading && contact.warp.value_or(Warp{0}).value > 0;
}

Position next_place_of(const World& world, const Contact& contact) {
    const Hull* hull = world.hull_of(contact);
    const Warp warp = contact.heading ? contact.warp.value_or(Warp{0}) : Warp{0};
    const LightYears reach = full_reach(warp, hull != nullptr && hull->abilities.has(Ability::Gravitonic));
    const Offset step = along_heading(reach.value, contact.heading.value_or(0));
    return pulled_to(world, world.space().fold(contact.position + step),
                     {.flight = {.warp = warp}, .move = {.step = step}});
}

bool moves_as_interceptor(const World& world, const Ship& ship) {
    return ship.orders.intercepts() &&
           !(can_jump(world, ship) && ship.orders.warp.value > 0 &&
             is_jump(world.rules().jump, world.space().way(ship.position, ship.orders.waypoint)));
}

void move_interceptors(Turn& turn) {
    for (ShipTurn& each : turn.ships()) {
        if (each.progress.has_moved) {
            continue;
        }
        if (!turn.rules().targets_move_first) {
            intercept(turn, each);
            continue;
        }
        std::vector<ShipTurn*> chain;
        ShipTurn* next = &each;
        for (; next != nullptr && !next->progress.has_moved; next = turn.find(next->ship.orders.target)) {
            next->progress.has_moved = true;
            chain.push_back(next);
        }
        const auto loop = std::find(chain.begin(), chain.end(), next);
        if (chain.end() - loop > 1) {
            meet_in_the_middle(turn, {loop, chain.end()});
            chain.erase(loop, chain.end());
        }
        std::for_each(chain.rbegin(), chain.rend(), [&](ShipTurn* hunter) { intercept(turn, *hunter); });
    }
}

} // namespace warpline
