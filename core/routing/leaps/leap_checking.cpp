#include "routing/leaps/leap_checking.hpp"

#include "trips/supply.hpp"
#include "trips/what_if.hpp"

namespace warpline::routing {
namespace {

/// The ship at the start of each turn from its own to `end`. Fewer if a stride fails.
std::vector<Underway> stages_of(LeapModel& model, std::span<const Stride> strides, const Underway& from,
                                int end, LeapModel::Ending last = LeapModel::Ending::AsRequested) {
    std::vector<Underway> stages{from};
    for (int turn = from.turn; turn < end; ++turn) {
        const auto next = model.after(stages.back(), strides[turn],
                                      turn + 1 == std::ssize(strides) ? last : LeapModel::Ending::NotYet);
        if (!next) {
            break;
        }
        stages.push_back(*next);
    }
    return stages;
}

std::optional<Kilotons> cost_of(LeapModel& model, std::span<const Stride> strides, Kilotons load) {
    const int turns = static_cast<int>(strides.size());
    const Underway end = stages_of(model, strides, model.setting_out(load), turns).back();
    for (const Stride& stride : strides) {
        load += stride.take_on;
    }
    return end.turn < turns ? std::nullopt
                            : std::optional(model.problem().request().fixed_fuel ? load - end.fuel : load);
}

/// Aims the flights of each leg at its end where that costs no more, and lets a ship that waits stand still.
void aim_plainly(LeapModel& model, LeapCourse& course) {
    const int turns = static_cast<int>(course.strides.size());
    const auto adopt = [&](const std::vector<Stride>& strides) {
        const std::optional<Kilotons> cost = cost_of(model, strides, course.load);
        const bool is_as_good = cost && *cost <= course.cost;
        if (is_as_good) {
            course = {strides, course.load, *cost};
        }
        return is_as_good;
    };
    for (int last = turns - 1; last >= 0; --last) {
        const std::vector<Underway> stages =
            stages_of(model, course.strides, model.setting_out(course.load), turns);
        std::vector<Stride> plainer = course.strides;
        const Gate* gate = plainer[last].gate;
        const Position end = gate != nullptr && gate->kind != Gate::Kind::Opens ? gate->entrance
                             : gate != nullptr                                  ? stages[last].at
                                                                                : stages[last + 1].at;
        plainer[last].steering = {
            end == stages[last].at && gate != nullptr ? Warp{0} : plainer[last].steering.warp, end};
        adopt(plainer);
        // A jump works at any warp, and one that fails is flown at it.
        if (const Warp usual = model.problem().model().ship().orders.warp;
            plainer[last].jumps && usual.value > 0) {
            plainer = course.strides;
            plainer[last].steering.warp = std::min(plainer[last].steering.warp, usual);
            adopt(plainer);
        }
        while (last > 0 && !plainer[last].jumps && !plainer[last - 1].jumps &&
               plainer[last - 1].gate == nullptr) {
            plainer = course.strides;
            plainer[last - 1].steering.waypoint = plainer[last].steering.waypoint;
            if (plainer[last].take_on > 0_kt || !adopt(plainer)) {
                break;
            }
            --last;
        }
    }
}

bool is_confirmed(const Problem& problem, std::span<const Stride> strides, const Trip& trip) {
    if (trip.turns.size() != strides.size() || problem.request().is_too_risky(trip.mine_risk())) {
        return false;
    }
    for (int i = 0; i < trip.turn_count(); ++i) {
        const TurnRecord& turn = trip.turns[i];
        const std::optional<Landing> landing =
            strides[i].gate != nullptr
                ? landing_beyond(*strides[i].gate, turn)
                : Landing{passage_of(turn), turn.end, turn.fuel_left, turn.events, turn.set_out};
        if (!landing || turn.events.has(Event::TransferFailed) ||
            !problem.allows(*landing, i, i + 1 == trip.turn_count())) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<LeapCourse> priced(LeapModel& model, std::vector<Stride> strides, Kilotons load,
                                 Kilotons least) {
    const int turns = static_cast<int>(strides.size());
    const bool is_fixed = model.problem().request().fixed_fuel;
    const std::vector<Underway> stages =
        stages_of(model, strides, model.setting_out(load), turns, LeapModel::Ending::WithFuelToSpare);
    if (std::ssize(stages) <= turns) {
        return std::nullopt;
    }
    // From the last leg back: what each has to set out with, and so what the one before has to bring.
    std::vector<Kilotons> needs(turns);
    Kilotons to_bring;
    for (int first = turns - 1, end = turns; first >= 0; --first) {
        const Kilotons offered = std::exchange(strides[first].take_on, {});
        if (offered == 0_kt && first > 0) {
            continue;
        }
        Underway ship = stages[first];
        const Kilotons most = ship.fuel + offered;
        const auto is_enough = [&] {
            const Underway there = stages_of(model, strides, ship, end).back();
            return there.turn == end && there.fuel >= to_bring;
        };
        ship.fuel = first > 0 ? 1_kt : is_fixed ? load : end == turns ? least : 0_kt;
        while (ship.fuel < most && !is_enough()) {
            ship.fuel += 1_kt;
        }
        needs[first] = ship.fuel;
        // The stock went into the tank as far as there was room, so a ship that brings less may get more.
        const Planet* planet = model.problem().space().planet_at(ship.at);
        to_bring =
            first > 0
                ? std::max(1_kt,
                           ship.fuel - std::max(offered, stock_to_be_had(model.problem().world(), *planet)))
                : 0_kt;
        end = first;
    }
    Underway ship = model.setting_out(needs.front());
    for (int turn = 1; turn < turns && ship.turn + 1 == turn; ++turn) {
        ship = stages_of(model, strides, ship, turn).back();
        strides[turn].take_on = std::max(0_kt, needs[turn] - ship.fuel);
    }
    const std::optional<Kilotons> cost = cost_of(model, strides, needs.front());
    return cost ? std::optional(LeapCourse{std::move(strides), needs.front(), *cost}) : std::nullopt;
}

std::optional<Route> replayed(LeapModel& model, LeapCourse course) {
    aim_plainly(model, course);
    const Problem& problem = model.problem();
    const Party& party = problem.model().party();
    Route route{.load = course.load};
    bool has_other_code = false;
    for (int turn = 0; turn < std::ssize(course.strides); ++turn) {
        const Stride& stride = course.strides[turn];
        Orders& orders = route.orders.emplace_back(model.orders_for(stride, turn));
        // A ship that had no code needs one to take the place of a leap's.
        if (has_other_code && orders.friendly_code.empty()) {
            orders.friendly_code = code_for_flying;
        }
        has_other_code = !orders.friendly_code.empty();
        if (stride.gate != nullptr && stride.gate->is_chunnel()) {
            route.companions = chunnel_ends(problem.world(), *stride.gate, turn, party.changes());
        }
    }
    std::vector<Assignment> all{{with_fuel(party.leader(), course.load), route.orders}};
    all.insert(all.end(), route.companions.begin(), route.companions.end());
    route.trip = std::move(replay_together(problem.world(), all, party.changes()).front());
    if (!is_confirmed(problem, course.strides, route.trip)) {
        return std::nullopt;
    }
    route.cost =
        route.load + route.taken_on() - (problem.request().fixed_fuel ? route.trip.last().fuel_left : 0_kt);
    return route;
}

} // namespace warpline::routing
