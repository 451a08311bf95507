#include "solvers/route/bound.hpp"

namespace warpline::routing {

DistanceBound::DistanceBound(FuelTable& table, std::optional<Offset> heading) : table_(table) {
    for (const Ring& ring : table.moves().rings()) {
        double measure = heading ? 0 : ring.longest;
        for (const Hop& hop : heading ? ring.hops : std::span<const Hop>()) {
            measure = std::max(measure, (1.0 * hop.step.dx * heading->dx + 1.0 * hop.step.dy * heading->dy) /
                                            length(*heading));
        }
        // Sums of roots are rounded, and must never come out below the truth.
        measures_.push_back(measure + 1e-7);
    }
}

double DistanceBound::farthest_running_dry(int turn, Kilotons fuel) const {
    // The step's rounding, and on Planets.nu the fraction of the distance that is not billed.
    constexpr double beyond_permitted = 2.5;
    const World& world = table_.vessel().world();
    const Departure* ship = table_.vessel().departure(turn, fuel);
    double best = nowhere;
    for (std::size_t i = 0; ship != nullptr && i < measures_.size(); ++i) {
        const Ring& ring = table_.moves().rings()[i];
        const Passage passage = travel(world, *ship, ring.warp, ring.cheapest_waypoint);
        const double permitted = permitted_reach(world.rules().movement, passage.flight, passage.move);
        // A far waypoint can be cut short to a step that no hop of the ring has, so this goes by length.
        best = std::max(best, std::min(ring.longest + 1e-7, permitted + beyond_permitted));
    }
    return best;
}

const std::vector<double>& DistanceBound::farthest(int turn, int turns_left, Finish finish, Kilotons fuel) {
    if (finish != finish_) {
        rows_.clear();
        finish_ = finish;
    }
    std::vector<double>& row = rows_[{table_.vessel().stage(turn), turns_left}];
    for (Kilotons next{static_cast<int>(row.size())}; next <= fuel; next += 1_kt) {
        double best = row.empty() ? nowhere : row.back();
        if (turns_left == 0) {
            best = next >= finish.reserve ? 0 : nowhere;
        } else if (turns_left == 1 && finish.empty) {
            best = std::max(best, farthest_running_dry(turn, next));
        } else {
            const auto& entries = table_.row(turn, next);
            const auto most = std::max_element(entries.begin(), entries.end(),
                                               [](const auto& a, const auto& b) { return a.left < b.left; });
            const std::vector<double>& then = farthest(turn + 1, turns_left - 1, finish, most->left);
            const Kilotons least = turns_left == 1 ? 0_kt : 1_kt;
            for (std::size_t i = 0; i < entries.size(); ++i) {
                best = entries[i].left >= least ? std::max(best, measures_[i] + then[entries[i].left.value])
                                                : best;
            }
        }
        row.push_back(best);
    }
    return row;
}

std::optional<Kilotons> DistanceBound::most_left(Kilotons load, int turns, double distance) {
    if (covered_.empty() || std::ssize(covered_.front()) != load.value + 1) {
        covered_.assign(1, std::vector(load.value + 1, nowhere));
        covered_.front().back() = 0;
    }
    while (std::ssize(covered_) <= turns) {
        const std::vector<double>& before = covered_.back();
        std::vector<double> after;
        for (int fuel = 1; fuel < std::ssize(before); ++fuel) {
            const auto& entries = table_.row(static_cast<int>(covered_.size()) - 1, {fuel});
            for (std::size_t i = 0; before[fuel] >= 0 && i < entries.size(); ++i) {
                if (const int left = entries[i].left.value; left >= 0) {
                    after.resize(std::max<std::size_t>(after.size(), left + 1), nowhere);
                    after[left] = std::max(after[left], before[fuel] + measures_[i]);
                }
            }
        }
        covered_.push_back(std::move(after));
    }
    const std::vector<double>& row = covered_[turns];
    const auto found = std::find_if(row.rbegin(), row.rend(),
                                    [&](double covered) { return covered >= std::max(0.0, distance); });
    return found == row.rend() ? std::nullopt
                               : std::optional(Kilotons{static_cast<int>(row.rend() - found) - 1});
}

} // namespace warpline::routing
