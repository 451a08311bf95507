#include "routing/distance_bound.hpp"

namespace warpline::routing {

using Trade = FuelTable::Trade;

double DistanceBound::last_hop(const FuelTable::Row& prices, Finish finish) const {
    const auto longest = std::ranges::lower_bound(prices.last_trades, finish.reserve.value, {}, &Trade::left);
    const double paid = longest == prices.last_trades.end() ? nowhere : longest->length;
    const double unpaid = finish.empty ? table_.length_if_short(prices) : -1;
    return unpaid < 0 ? paid : std::max(paid, unpaid);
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
    const std::deque<FuelTable::Row>& prices = table_.rows(turn, fuel);
    if (turns_left == 1) {
        while (std::ssize(found) <= fuel.value) {
            found.push_back(last_hop(prices[found.size()], finish));
        }
        return found;
    }
    // More fuel never leaves less, so the fullest tank says how much of the next row is needed.
    const std::span<const Trade> fullest = prices[fuel.value].trades;
    const std::vector<double>& then =
        row(turn + 1, turns_left - 1, finish, {fullest.empty() ? 0 : fullest.back().left});
    const double flat_out = turns_left * model_.moves().longest();
    for (double best = found.empty() ? nowhere : found.back(); std::ssize(found) <= fuel.value;
         found.push_back(best)) {
        const std::span<const Trade> options = prices[found.size()].trades;
        work_ += best < flat_out ? std::ssize(options) : 1;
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
        const int fullest = static_cast<int>(before.size()) - 1;
        const std::deque<FuelTable::Row>& prices = table_.rows(flown_turn, {fullest});
        // More fuel never leaves less.
        const bool can_fly = fullest >= 0 && !prices[fullest].trades.empty();
        std::vector<double> after(can_fly ? prices[fullest].trades.back().left + 1 : 0, nowhere);
        for (int fuel = fullest; fuel >= 0; --fuel) {
            // Less fuel at no greater distance has nothing to add.
            if (fuel + 1 < std::ssize(before) && before[fuel] <= before[fuel + 1]) {
                continue;
            }
            work_ += std::ssize(prices[fuel].trades);
            for (const Trade& trade : prices[fuel].trades) {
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
    const std::deque<FuelTable::Row>& prices = table_.rows(last_turn, {static_cast<int>(before.size()) - 1});
    constexpr int trades_in_a_bisection = 16;
    work_ += trades_in_a_bisection * std::ssize(before);
    std::optional<Kilotons> most;
    for (int fuel = 0; fuel < std::ssize(before); ++fuel) {
        const std::span<const Trade> trades = prices[fuel].last_trades;
        const auto too_short = std::ranges::partition_point(
            trades, [&](const Trade& trade) { return before[fuel] + trade.length >= distance; });
        if (too_short != trades.begin()) {
            most = std::max(most, std::optional(Kilotons{too_short[-1].left}));
        }
    }
    return most;
}

} // namespace warpline::routing
