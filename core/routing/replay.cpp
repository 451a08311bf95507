#include "routing/replay.hpp"

#include "routing/leaps/leaps.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"
#include "turn/steps.hpp"

namespace warpline::routing {
namespace {

/// The code or the mission of a leap is entered each time, since a host may reset it after its use.
Course course_for(const Problem& problem, const Schedule& schedule) {
    const Party& party = problem.model().party();
    const Orders& flying = party.leader().orders;
    Course course{.destination = problem.destination()};
    Orders before = flying;
    for (const Stride& stride : schedule.strides) {
        Orders orders = leaping(problem.world(), flying, stride.jumps, stride.gate);
        // A ship that had no code needs one to take the place of a leap's.
        if (orders.friendly_code.empty() && !before.friendly_code.empty()) {
            orders.friendly_code = code_for_flying;
        }
        Step& step = course.steps.emplace_back(Step{stride.steering});
        const bool is_wormhole = stride.gate != nullptr && !stride.gate->is_chunnel();
        const bool calls_off_a_jump =
            course.steps.size() == 1 && new_code(party.changes(), party.leader().id);
        if (orders.friendly_code != before.friendly_code || stride.jumps || calls_off_a_jump ||
            (is_wormhole && orders.mission != Mission::EnterWormhole)) {
            step.friendly_code = orders.friendly_code;
        }
        if (orders.mission != before.mission || (is_wormhole && orders.mission == Mission::EnterWormhole)) {
            step.mission = mission_of(orders);
        }
        before = std::move(orders);
    }
    for (const auto& [turn, stop] : schedule.stops) {
        course.steps[turn].start = stop.at;
        course.steps[turn - 1].stop = stop.is_the_players ? std::optional(stop.at) : std::nullopt;
    }
    return course;
}

Proposal proposal_for(const Problem& problem, const Schedule& schedule) {
    const World& world = problem.world();
    const Party& party = problem.model().party();
    Proposal proposal;
    Ship& ship = proposal.ships[party.leader().id] = with_fuel(party.leader(), schedule.load);
    set_course(ship, course_for(problem, schedule), world.game());
    for (int turn = 0; turn < schedule.turns(); ++turn) {
        if (const Gate* gate = schedule.strides[turn].gate) {
            for (Ship& end : chunnel_ends(world, *gate, turn, party.changes())) {
                ship.course.value().venture = gate->mate;
                end.course.value().venture = gate->mate;
                proposal.called_on.insert(end.id);
                proposal.ships[end.id] = std::move(end);
            }
        }
    }
    add_changed_ships(proposal, world.game(), party.changes());
    return proposal;
}

/// At each stop the ship takes on what it then lacks of the next leg's load.
void add_top_ups(const World& world, const Schedule& schedule, Option& option) {
    Turn turn(world, Party(world, option.proposal).ships());
    Ship& flying = turn.find(option.subject)->ship;
    std::vector<Step>& steps = option.proposal.ships.at(option.subject).course.value().steps;
    play(turn, traced, [&](int played) {
        if (const auto stop = schedule.stops.find(played);
            stop != schedule.stops.end() && flying.fuel < stop->second.load) {
            flying.orders.handovers = {{flying.id, Commodity::Fuel, stop->second.load - flying.fuel}};
            steps[played].handovers = flying.orders.handovers;
        }
        return flying.course.has_value();
    });
}

/// A base may turn out to have nothing, so the reserve and the last kiloton on the way have to be the ship's
/// own.
Kilotons own_fuel_left(const TurnRecord& turn) {
    return turn.fuel_left - turn.fuel_from_base;
}

bool is_as_modelled(Problem& problem, const Schedule& schedule, const Trip& trip) {
    if (trip.turn_count() != schedule.turns()) {
        return false;
    }
    bool alike = true;
    problem.model().follow(problem.setting_out(schedule.load), schedule.strides,
                           [&](int index, const Landing& landing) {
                               const TurnRecord& turn = trip.turns[index];
                               // A tank that a base has filled has no room for what a ramscoop gathers.
                               alike = landing.at == turn.end &&
                                       (landing.fuel == turn.fuel_left || turn.events.has(Event::Refuelled));
                               return alike;
                           });
    return alike;
}

bool keeps_the_terms(const Problem& problem, const Schedule& schedule, const Trip& trip) {
    const Terms& terms = problem.terms();
    if (trip.turn_count() != schedule.turns() || terms.is_too_risky(trip)) {
        return false;
    }
    for (int index = 0; index < trip.turn_count(); ++index) {
        const TurnRecord& turn = trip.turns[index];
        const Stride& stride = schedule.strides[index];
        const bool is_last = index + 1 == trip.turn_count();
        std::optional<Landing> landing =
            stride.gate != nullptr ? landing_beyond(*stride.gate, turn) : landing_of(turn);
        if (landing && !(is_last && terms.arrive_empty)) {
            landing->fuel = own_fuel_left(turn);
        }
        const bool loads_unasked = !terms.refuel && trip.taken_on(index) > 0_kt;
        const auto stop = schedule.stops.find(index + 1);
        const bool misses_a_stop =
            stop != schedule.stops.end() && stop->second.is_the_players && stop->second.at != turn.end;
        if (!landing || turn.events.has(Event::TransferFailed) || loads_unasked || misses_a_stop ||
            !problem.keeps_the_terms(*landing, index, is_last)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Option> replayed(Problem& problem, const Schedule& schedule, TripDetail detail) {
    const Party& party = problem.model().party();
    Option option{.proposal = proposal_for(problem, schedule),
                  .subject = party.leader().id,
                  .changes = party.changes()};
    if (!schedule.stops.empty()) {
        add_top_ups(problem.world(), schedule, option);
    }
    play_option(problem.world(), option, detail);
    const Trip& trip = option.trip();
    if (!schedule.leaps() && schedule.stops.empty() && !is_as_modelled(problem, schedule, trip)) {
        problem.model().note_misprediction();
    }
    if (!keeps_the_terms(problem, schedule, trip)) {
        return std::nullopt;
    }
    option.cost_is_a_load = !problem.terms().fixed_fuel;
    option.cost =
        schedule.load + trip.taken_on() - (problem.terms().fixed_fuel ? own_fuel_left(trip.last()) : 0_kt);
    return option;
}

} // namespace warpline::routing
