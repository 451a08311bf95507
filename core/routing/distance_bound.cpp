#include "routing/distance_bound.hpp"

#include <numeric>

namespace warpline::routing {
namespace {

/// Sums of roots are rounded, and must never come out below the truth.
constexpr double rounding_margin = 1e-7;

} // namespace

DistanceBound::DistanceBound(FuelTable& table) : table_(table), model_(table.model()) {
    const std::vector<Ring>& rings = model_.moves().rings();
    longest_first_.resize(rings.size());
    std::iota(longest_first_.begin(), longest_first_.end(), 0);
    std::stable_sort(longest_first_.begin(), longest_first_.end(),
                     [&](std::size_t a, std::size_t b) { return rings[a].longest > rings[b].longest; });
}

const std::vector<DistanceBound::Trade>& DistanceBound::trades(int turn, Kilotons fuel, bool arriving) {
    auto& known = trades_[{model_.stage(turn), arriving}];
    while (std::ssize(known) <= fuel.value) {
        const auto& entries = table_.row(turn, {static_cast<int>(known.size())}).by_ring;
        std::vector<Trade>& worthwhile = known.emplace_back();
        for (const std::size_t ring : longest_first_) {
            const int left = (arriving ? entries[ring].arriving : entries[ring].left).value;
            if (left > (worthwhile.empty() ? -1 : worthwhile.back().left)) {
                worthwhile.push_back(
                    {model_.moves().rings()[ring].longest + rounding_margin, left, static_cast<int>(ring)});
            }
        }
        worthwhile.shrink_to_fit();
    }
    return known[fuel.value];
}

double DistanceBound::last_hop(int turn, Finish finish, Kilotons fuel) {
    const std::vector<Trade>& options = trades(turn, fuel, true);
    const auto longest = std::partition_point(options.begin(), options.end(), [&](const Trade& trade) {
        return trade.left < finish.reserve.value;
    });
    const double paid = longest == options.end() ? nowhere : longest->length;
    const double permitted = finish.empty ? table_.row(turn, fuel).reach_if_short : -1;
    return permitted < 0 ? paid
                         : std::max(paid, std::min(model_.moves().longest() + rounding_margin,
                                                   permitted + step_beyond_permitted));
}

const std::vector<double>& DistanceBound::row(int turn, int turns_left, Finish finish, Kilotons fuel) {
    if (finish != finish_) {
        rows_.clear();
        finish_ = finish;
    }
    std::vector<double>& found = rows_[{model_.stage(turn), turns_left}];
    if (std::ssize(found) > fuel.value) {
        return found;
    }
    if (turns_left == 1) {
        while (std::ssize(found) <= fuel.value) {
            found.push_back(last_hop(turn, finish, {static_cast<int>(found.size())}));
        }
        return found;
    }
    // More fuel never leaves less, so the fullest tank says how much of the next row is needed.
    const std::vector<Trade>& fullest = trades(turn, fuel, false);
    const std::vector<double>& then =
        row(turn + 1, turns_left - 1, finish, {fullest.empty() ? 0 : fullest.back().left});
    const auto& by_fuel = trades_[{model_.stage(turn), false}];
    const double flat_out = turns_left * model_.moves().longest();
    for (double best = found.empty() ? nowhere : found.back(); std::ssize(found) <= fuel.value;
         found.push_back(best)) {
        const std::vector<Trade>& options = by_fuel[found.size()];
        for (auto trade = options.rbegin();
             best < flat_out && trade != options.rend() && then[trade->left] >= 0; ++trade) {
            best = std::max(best, trade->length + then[trade->left]);
        }
    }
    return found;
}

const std::vector<double>& DistanceBound::covered(int first_turn, Kilotons load, int turn) {
    if (covered_.empty() || covered_from_ != std::pair(first_turn, load)) {
        covered_from_ = {first_turn, load};
        covered_.assign(1, std::vector(load.value + 1, 0.0));
    }
    while (first_turn + std::ssize(covered_) <= turn) {
        const std::vector<double>& before = covered_.back();
        const int flown_turn = first_turn + static_cast<int>(covered_.size()) - 1;
        std::vector<double> after;
        for (int fuel = static_cast<int>(before.size()) - 1; fuel >= 0; --fuel) {
            // Less fuel at no greater distance has nothing to add.
            if (fuel + 1 < std::ssize(before) && before[fuel] <= before[fuel + 1]) {
                continue;
            }
            for (const Trade& trade : trades(flown_turn, {fuel}, false)) {
                after.resize(std::max<std::size_t>(after.size(), trade.left + 1), nowhere);
                after[trade.left] = std::max(after[trade.left], before[fuel] + trade.length);
            }
        }
        for (auto fuel = std::ssize(after) - 2; fuel >= 0; --fuel) {
            after[fuel] = std::max(after[fuel], after[fuel + 1]);
        }
        covered_.push_back(std::move(after));
    }
    return covered_[turn - first_turn];
}

std::optional<Kilotons> DistanceBound::most_left(int first_turn, Kilotons load, int turns, double distance) {
    const int last_turn = first_turn + turns - 1;
    const std::vector<double>& before = covered(first_turn, load, last_turn);
    std::optional<Kilotons> most;
    for (int fuel = 0; fuel < std::ssize(before); ++fuel) {
        for (const Trade& trade : trades(last_turn, {fuel}, true)) {
            if (before[fuel] + trade.length < distance) {
                break;
            }
            most = std::max(most, std::optional(Kilotons{trade.left}));
        }
    }
    return most;
}

} // namespace warpline::routing
