#include "fleet/sweep_fixes.hpp"

#include <algorithm>

#include "advice/wishes.hpp"
#include "fleet/field_reports.hpp"
#include "turn/field_rules.hpp"
#include "turn/paths.hpp"
#include "turn/steps.hpp"

namespace warpline {

namespace {

/// Those that the ship starts in, or crosses.
Fields fields_in_the_way(const Patient& patient) {
    const World& world = patient.world();
    Fields fields;
    std::ranges::copy_if(world.fields().now(), std::back_inserter(fields), [&](const Field& field) {
        return field.hostile && std::ranges::any_of(patient.as_meant().turns, [&](const TurnRecord& turn) {
                   return is_within(world.space(), field.centre, field.radius + 1, turn.start) ||
                          stretch_inside(world.space(), {turn.set_out, turn.move.step}, field.centre,
                                         field.radius)
                                  .length() > 0;
               });
    });
    return fields;
}

/// A mission such as Explore may be given up for sweeping. One that cloaks, tows or lays is the ship's duty.
bool may_take_up_sweeping(const Ship& ship) {
    return ship.orders.mission == Mission::Other && ship.fuel > 0_kt &&
           (ship.design.beams > 0 || ship.design.bays > 0);
}

/// The ship itself if it can, and the one of the others that would take the most from those fields.
std::vector<int> sweepers_for(const Patient& patient, const Fields& fields) {
    const World& world = patient.world();
    std::pair<int, int> best; // units and ship
    for (const Ship& ship : world.game().ships) {
        const auto is_in_range = [&](const Field& field) {
            return is_within(world.space(), field.centre,
                             field.radius + sweeping_range(world.game(), sweeper_of(world.game(), ship)),
                             ship.position);
        };
        if (ship.id == patient.ship().id || !may_take_up_sweeping(ship) ||
            std::ranges::none_of(fields, is_in_range)) {
            continue;
        }
        int units = 0;
        for (const Sweep& sweep : sweeps_by(world, ship)) {
            units += std::ranges::find(fields, sweep.field, &Field::id) != fields.end() ? sweep.units : 0;
        }
        best = std::max(best, {units, ship.id});
    }
    std::vector<int> ids;
    if (may_take_up_sweeping(patient.ship())) {
        ids.push_back(patient.ship().id);
    }
    if (best.first > 0) {
        ids.push_back(best.second);
    }
    return ids;
}

/// The ship's orders as a course that begins so many turns later.
Course put_off(const Patient& patient, int turns) {
    const Ship& ship = patient.ship();
    Course course = ship.course.value_or(Course{.destination = patient.as_meant().last().end});
    for (const TurnRecord& turn : ship.course ? std::span<const TurnRecord>() : patient.as_meant().turns) {
        const bool is_a_stop = turn.reached_aim && &turn != &patient.as_meant().last();
        course.steps.push_back({.steering = {ship.orders.warp, turn.aim},
                                .stop = is_a_stop ? std::optional(turn.end) : std::nullopt});
    }
    course.steps.front().handovers.clear();
    course.steps.insert(course.steps.begin(), turns, {{course.steps.front().steering.warp, ship.position}});
    return course;
}

/// Ships that count on each other would all have to wait.
bool may_wait(const Patient& patient) {
    const Ship& ship = patient.ship();
    return patient.is_sent() && patient.may_be_steered() && !ship.orders.intercepts() &&
           (!ship.course || ship.course->venture == 0) && patient.as_meant().how == Trip::End::Arrived &&
           patient.deadline() <= limits::route_turns;
}

Fix after_waiting(const Fix& fix, const Patient& patient, int turns) {
    const World& world = patient.world();
    const int id = patient.ship().id;
    Option plan{.proposal = fix.proposal, .subject = id, .changes = fix.changes};
    set_course(plan.proposal.ships.try_emplace(id, patient.ship()).first->second, put_off(patient, turns),
               world.game());
    play_option(world, plan, traced);
    Fix waiting = fix_by(fix.way, std::move(plan), world);
    waiting.waits = turns;
    return waiting;
}

} // namespace

std::optional<Fix> sweep_first(Patient& patient, const Warning& warning, const FuelAccount& account) {
    std::vector<Fix> ways;
    for (const int id : sweepers_for(patient, fields_in_the_way(patient))) {
        ways.push_back(
            fix_by(Fix::Way::Sweep, {{.ship = id, .mission = Mission::Sweep}}, patient.world(), account));
    }
    ways.push_back({Fix::Way::Wait});

    const auto left_by = [](const Fix& fix) {
        return fix.remainder() != nullptr ? fix.remainder()->weight() : 0;
    };
    const int most_waits = warning.concern == Concern::Mines && may_wait(patient)
                               ? std::min(turns_given_for_safety, patient.deadline() - patient.turns_meant())
                               : 0;
    std::optional<Fix> best;
    for (int waits = 0; waits <= most_waits && (!best || left_by(*best) > 0); ++waits) {
        for (const Fix& way : ways) {
            if (waits == 0 && way.way == Fix::Way::Wait) {
                continue;
            }
            // A later start, or another ship's mission, has to halve what is left.
            std::optional<Fix> fix =
                patient.tried(waits > 0 ? after_waiting(way, patient, waits) : way, warning);
            const double to_beat = best        ? left_by(*best) / 2
                                   : waits > 0 ? warning.weight() / 2
                                               : warning.weight();
            if (fix && left_by(*fix) < to_beat) {
                best = std::move(fix);
            }
        }
    }
    return best;
}

} // namespace warpline
