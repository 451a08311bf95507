#include "routing/leaps/leap_range.hpp"

#include "routing/budget.hpp"

namespace warpline::routing {

LeapRange::LeapRange(LeapModel& model, FuelTable& table)
    : model_(model), flights_(table),
      rows_(static_cast<std::size_t>(model.problem().stage(limits::route_turns) + 1) *
            (limits::route_turns + 1)) {}

bool LeapRange::finish_with(Finish finish) {
    if (std::exchange(finish_, finish) == finish) {
        return false;
    }
    for (auto& row : rows_) {
        row.clear();
    }
    return true;
}

double LeapRange::work_out(int turn, int turns_left, int leaps, Kilotons fuel) {
    const Kilotons left = model_.left_by_leap(turn, fuel);
    if (turns_left == 1) {
        return left >= finish_.reserve ? 0 : DistanceBound::nowhere;
    }
    double best = left > 0_kt ? farthest(turn + 1, turns_left - 1, leaps - 1, left) : DistanceBound::nowhere;
    const std::vector<DistanceBound::Trade>& options = flights_.trades(turn, fuel, false);
    model_.problem().effort().spend(std::ssize(options) / budget::rings_per_node);
    for (const DistanceBound::Trade& trade : options) {
        best = std::max(best, trade.length + farthest(turn + 1, turns_left - 1, leaps, {trade.left}));
    }
    return best;
}

double LeapRange::farthest(int turn, int turns_left, int leaps, Kilotons fuel) {
    if (leaps > turns_left || turns_left < 1 || fuel < 0_kt) {
        return DistanceBound::nowhere;
    }
    if (leaps == 0) {
        return flights_.farthest(turn, turns_left, finish_, fuel);
    }
    auto& by_leaps = rows_[model_.problem().stage(turn) * (limits::route_turns + 1) + turns_left];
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
