#include "routing/bound.hpp"

namespace warpline::routing {

DistanceBound::DistanceBound(FuelTable& table, std::optional<Offset> heading) : table_(table) {
    for (const Ring& ring : table.moves().rings()) {
        double measure = heading ? 0 : ring.longest;
        for (const Hop& hop : heading ? ring.hops : std::span<const Hop>()) {
            measure = std::max(measure, (1.0 * hop.step.dx * heading->dx + 1.0 * hop.step.dy * heading->dy) /
                                            length(*heading));
        }
        // Sums of roots are rounded, and must never come out below the truth.
        longest_first_.push_back(measures_.size());
        measures_.push_back(measure + 1e-7);
    }
    std::stable_sort(longest_first_.begin(), longest_first_.end(),
                     [&](std::size_t a, std::size_t b) { return measures_[a] > measures_[b]; });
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

const std::vector<DistanceBound::Trade>& DistanceBound::trades(int turn, Kilotons fuel) {
    auto& known = trades_[table_.vessel().stage(turn)];
    while (std::ssize(known) <= fuel.value) {
        const auto& entries = table_.row(turn, {static_cast<int>(known.size())});
        std::vector<Trade>& worthwhile = known.emplace_back();
        for (const std::size_t ring : longest_first_) {
            if (entries[ring].left.value > (worthwhile.empty() ? -1 : worthwhile.back().left)) {
                worthwhile.push_back({static_cast<int>(ring), entries[ring].left.value});
            }
        }
        worthwhile.shrink_to_fit();
    }
    return known[fuel.value];
}

const std::vector<double>& DistanceBound::farthest(int turn, int turns_left, Finish finish, Kilotons fuel) {
    if (finish != finish_) {
        rows_.clear();
        finish_ = finish;
    }
    std::vector<double>& row = rows_[{table_.vessel().stage(turn), turns_left}];
    if (turns_left == 0 || (turns_left == 1 && finish.empty)) {
        for (Kilotons next{static_cast<int>(row.size())}; next <= fuel; next += 1_kt) {
            const double here = turns_left == 1          ? farthest_running_dry(turn, next)
                                : next >= finish.reserve ? 0
                                                         : nowhere;
            row.push_back(row.empty() ? here : std::max(here, row.back()));
        }
    } else if (std::ssize(row) <= fuel.value) {
        // More fuel never leaves less, so the fullest tank says how much of the next row is needed.
        const std::vector<Trade>& fullest = trades(turn, fuel);
        extend(row, turn, turns_left, fuel,
               farthest(turn + 1, turns_left - 1, finish, {fullest.empty() ? 0 : fullest.back().left}));
    }
    return row;
}

void DistanceBound::extend(std::vector<double>& row, int turn, int turns_left, Kilotons fuel,
                           const std::vector<double>& then) {
    const auto& by_fuel = trades_[table_.vessel().stage(turn)];
    const double flat_out = turns_left * measures_[longest_first_.front()];
    const int least_left = turns_left == 1 ? 0 : 1;
    for (double best = row.empty() ? nowhere : row.back(); std::ssize(row) <= fuel.value;
         row.push_back(best)) {
        const std::vector<Trade>& options = by_fuel[row.size()];
        if (best >= flat_out - 1e-9 && !finish_.empty) {
            continue;
        }
        for (auto trade = options.rbegin();
             trade != options.rend() && trade->left >= least_left && then[trade->left] >= 0; ++trade) {
            best = std::max(best, measures_[trade->ring] + then[trade->left]);
        }
    }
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
            if (before[fuel] < 0) {
                continue;
            }
            for (const Trade& trade : trades(static_cast<int>(covered_.size()) - 1, {fuel})) {
                after.resize(std::max<std::size_t>(after.size(), trade.left + 1), nowhere);
                after[trade.left] = std::max(after[trade.left], before[fuel] + measures_[trade.ring]);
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
