#include "routing/leap_range.hpp"

#include "routing/budget.hpp"

namespace warpline::routing {

LeapRange::LeapRange(LeapModel& model, FuelTable& table)
    : model_(model), table_(table), flights_(table), trades_(model.problem().stage(limits::route_turns) + 1),
      rows_(trades_.size() * (limits::route_turns + 1)) {
    for (const Ring& ring : model.problem().moves().rings()) {
        rings_.push_back(&ring);
    }
    std::ranges::stable_sort(rings_, std::greater{}, &Ring::longest);
}

void LeapRange::finish_with(Finish finish) {
    if (std::exchange(finish_, finish) != finish) {
        for (auto& row : rows_) {
            row.clear();
        }
    }
}

const std::vector<LeapRange::Trade>& LeapRange::trades(int turn, Kilotons fuel) {
    auto& by_fuel = trades_[model_.problem().stage(turn)];
    const Ring* first = model_.problem().moves().rings().data();
    for (Kilotons next{static_cast<int>(by_fuel.size())}; next <= fuel; next += 1_kt) {
        const FuelTable::Row& prices = table_.row(turn, next);
        std::vector<Trade>& best = by_fuel.emplace_back();
        for (const Ring* ring : rings_) {
            if (const Kilotons left = prices.by_ring[ring - first].left;
                left > (best.empty() ? 0_kt : best.back().left)) {
                best.push_back({ring, left});
            }
        }
    }
    return by_fuel[fuel.value];
}

double LeapRange::work_out(int turn, int turns_left, int leaps, Kilotons fuel) {
    if (turns_left == 1) {
        if (leaps == 0) {
            return flights_.farthest(turn, 1, finish_, fuel);
        }
        return model_.left_by_leap(turn, fuel) >= finish_.reserve ? 0 : DistanceBound::nowhere;
    }
    double best = DistanceBound::nowhere;
    if (const Kilotons left = leaps > 0 ? model_.left_by_leap(turn, fuel) : 0_kt; left > 0_kt) {
        best = farthest(turn + 1, turns_left - 1, leaps - 1, left);
    }
    const std::vector<Trade>& options = trades(turn, fuel);
    model_.problem().effort().spend(std::ssize(options) / budget::rings_per_node);
    for (const Trade& trade : options) {
        // Sums of roots are rounded, and must never come out below the truth.
        best = std::max(best,
                        trade.ring->longest + 1e-7 + farthest(turn + 1, turns_left - 1, leaps, trade.left));
    }
    return best;
}

double LeapRange::farthest(int turn, int turns_left, int leaps, Kilotons fuel) {
    if (leaps > turns_left || turns_left < 1 || fuel < 0_kt) {
        return DistanceBound::nowhere;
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
