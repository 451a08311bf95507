#include "groups/trial.hpp"
#include "groups/fuelling.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

/// As for a route, but that a ship may be towed, and may wait wherever it starts.
bool keeps_the_terms(const Group& group, const Venture& venture, const Fuelling& fuelling, int member,
                     const Assignment& assignment, const Trip& trip) {
    const Aim& aim = venture.aims[member];
    const Perils& perils = group.members[member]->perils;
    if (trip.how == Trip::End::Lost || trip.last().end != aim.goal || trip.last().fuel_left < aim.reserve ||
        group.is_too_risky(trip.mine_risk())) {
        return false;
    }
    for (int turn = 0; turn < venture.turns; ++turn) {
        const TurnRecord& record = trip.turns[turn];
        const bool is_last = turn + 1 == venture.turns;
        const bool is_towed = record.events.has(Event::Towed);
        const bool flies = !is_towed && record.flight.waypoint != Offset{} && record.move.step != Offset{};
        const bool has_left = record.end != assignment.ship.position || record.start != record.end;
        const bool fails = record.events.has_any({Event::TowFailed, Event::TowBroke, Event::TransferFailed,
                                                  Event::Chunnelled, Event::PassedWormhole}) ||
                           (is_towed && assignment.orders[turn].warp.value > 0);
        const bool runs_short =
            record.move.needed > record.flight.fuel ||
            (!is_last && (record.events.has(Event::RanDry) || record.fuel_left == 0_kt)) ||
            (record.events.has(Event::CloakFailed) && !fuelling.cannot_cloak(member, turn));
        const bool comes_to_harm =
            perils.bars({passage_of(record), record.end, record.fuel_left, record.events, record.set_out},
                        turn + 1) ||
            (!is_last && perils.unloads_at(record.end));
        const bool is_early = !is_last && record.end == aim.goal && !aim.may_come_early;
        if (fails || (flies && runs_short) || (has_left && (comes_to_harm || is_early))) {
            return false;
        }
    }
    return true;
}

OrderChanges changes_for(const Group& group) {
    OrderChanges changes;
    for (const Member* member : group.members) {
        std::copy_if(member->changes.begin(), member->changes.end(), std::back_inserter(changes),
                     [&](const OrderChange& change) {
                         return std::find(changes.begin(), changes.end(), change) == changes.end();
                     });
    }
    return changes;
}

} // namespace

Kilotons Trial::all_missing() const {
    Kilotons sum;
    for (const Kilotons amount : missing) {
        sum += amount;
    }
    return sum;
}

bool Trial::is_better_than(const Trial& other) const {
    const auto rank = [](const Trial& trial) {
        return trial.plan ? std::pair(0, trial.plan->fuel_used)
                          : std::pair(trial.all_missing() > 0_kt ? 1
                                      : trial.legs.empty()       ? 3
                                                                 : 2,
                                      trial.all_missing());
    };
    return rank(*this) < rank(other);
}

std::optional<Hindrance> Trial::hindrance(const Group& group, int turns) const {
    if (all_missing() > 0_kt) {
        const auto worst = std::max_element(missing.begin(), missing.end());
        return Hindrance{Hindrance::Kind::Short, group.ship(static_cast<int>(worst - missing.begin())).id,
                         *worst, turns};
    }
    return failing_member != Leg::nobody
               ? std::optional(
                     Hindrance{Hindrance::Kind::NoSafeWay, group.ship(failing_member).id, {}, turns})
               : std::nullopt;
}

Trial try_legs(const Group& group, const Venture& venture, Legs legs) {
    Fuelling fuelling(group, venture, legs);
    Trial trial{std::move(legs)};
    for (int attempts = 6; attempts > 0 && fuelling.suffices(); --attempts) {
        GroupPlan plan{.ships = fuelling.assignments(), .changes = changes_for(group)};
        plan.trips = replay_together(group.world, plan.ships, plan.changes);
        trial.failing_member = Leg::nobody;
        for (int member = 0; member < group.size(); ++member) {
            plan.fuel_used += plan.trips[member].fuel_used();
            plan.doubts.merge(plan.trips[member].doubts().without_endings());
            if (!keeps_the_terms(group, venture, fuelling, member, plan.ships[member], plan.trips[member])) {
                trial.failing_member = member;
            }
        }
        if (trial.failing_member == Leg::nobody) {
            trial.plan = std::move(plan);
            break;
        }
        if (!fuelling.learn_from(plan.trips)) {
            break;
        }
    }
    trial.missing = fuelling.missing();
    trial.burdens = fuelling.burdens(trial.legs);
    return trial;
}

Trial refined(const Group& group, const Venture& venture, Pilot& pilot, Trial trial) {
    // The search saves a few percent, and seldom more.
    Kilotons carried;
    for (const Pilot::Burden& burden : trial.burdens) {
        carried += burden.fuel;
    }
    if (trial.legs.empty() || trial.all_missing() > carried / 5 + Kilotons{venture.turns}) {
        return trial;
    }
    Legs legs = trial.legs;
    pilot.refine(group, legs, trial.burdens);
    Trial searched = try_legs(group, venture, std::move(legs));
    return searched.is_better_than(trial) ? std::move(searched) : std::move(trial);
}

void note_hindrance(std::optional<Hindrance>& kept, const std::optional<Hindrance>& next) {
    if (next && (!kept || std::pair(next->kind, kept->missing) > std::pair(kept->kind, next->missing))) {
        kept = next;
    }
}

} // namespace warpline::groups
