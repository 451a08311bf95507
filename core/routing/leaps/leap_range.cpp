#include "routing/leaps/leap_range.hpp"

#include "routing/budget.hpp"
#include "turn/chunnel.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {

LeapRange::LeapRange(Problem& problem)
    : problem_(problem), flights_(problem.model().prices()),
      rows_(static_cast<std::size_t>(problem.stage(limits::route_turns) + 1) * (limits::route_turns + 1)) {}

bool LeapRange::finish_with(Finish finish) {
    if (std::exchange(finish_, finish) == finish) {
        return false;
    }
    for (auto& row : rows_) {
        row.clear();
    }
    return true;
}

Kilotons LeapRange::left_by_leap(int turn, Kilotons fuel) {
    ShipModel& model = problem_.model();
    const State state = model.jumping_state(problem_.origin().turn + turn);
    const Stepper::Ready& ready = model.jumper().ready_in_the_open(state, fuel, {limits::warp});
    const Kilotons aboard = ready.departure.fuel;
    const Kilotons cost = problem_.world().rules().leap_cost;
    const auto left_by = [&](bool works) {
        // Like a jump, a chunnel flies nothing that a ramscoop could gather on.
        return works && aboard >= cost && !ready.events.has_any(model.forbidden())
                   ? model.jumper().fuel_after(ready, {.move = {.fuel_left = aboard - cost}, .jumped = true})
                   : Kilotons{-1};
    };
    return std::max(left_by(problem_.leaps().jumps() && ready.departure.ready_to_jump),
                    left_by(problem_.leaps().has(Gate::Kind::Opens)));
}

double LeapRange::work_out(int turn, int turns_left, int leaps, Kilotons fuel) {
    const Kilotons left = left_by_leap(turn, fuel);
    if (turns_left == 1) {
        return left >= finish_.reserve ? 0 : DistanceBound::nowhere;
    }
    double best = left > 0_kt ? farthest(turn + 1, turns_left - 1, leaps - 1, left) : DistanceBound::nowhere;
    const std::span<const FuelTable::Trade> options = problem_.prices(turn, fuel).trades;
    problem_.effort().spend(std::ssize(options) / budget::rings_per_node);
    for (const FuelTable::Trade& trade : options) {
        best = std::max(best, trade.length + farthest(turn + 1, turns_left - 1, leaps, {trade.left}));
    }
    return best;
}

double LeapRange::farthest(int turn, int turns_left, int leaps, Kilotons fuel) {
    if (leaps > turns_left || turns_left < 1 || fuel < 0_kt) {
        return DistanceBound::nowhere;
    }
    if (leaps == 0) {
        return flights_.farthest(problem_.origin().turn + turn, turns_left, finish_, fuel);
    }
    auto& by_leaps = rows_[problem_.stage(turn) * (limits::route_turns + 1) + turns_left];
    if (std::ssize(by_leaps) <= leaps) {
        by_leaps.resize(leaps + 1);
    }
    std::vector<double>& row = by_leaps[leaps];
    while (std::ssize(row) <= fuel.value) {
        const double range = work_out(turn, turns_left, leaps, {static_cast<int>(row.size())});
        row.push_back(row.empty() ? range : std::max(range, row.back()));
    }
    return row[fuel.value];
}

} // namespace warpline::routing
