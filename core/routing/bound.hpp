#pragma once

#include "routing/fuel_table.hpp"

namespace warpline::routing {

/// What the ship must have when it arrives.
struct Finish {
    Kilotons reserve;
    bool empty = false; ///< no fuel at all; it may run short on the way
    auto operator<=>(const Finish&) const = default;
};

/// How far a ship can get at most, by a measure that adds up over its hops: their length, or their part along
/// one heading. It takes each ring's best hop, and lets the ship dump fuel, so no real route gets farther.
class DistanceBound {
public:
    static constexpr double nowhere = -1e9;

    /// Measures lengths if there is no `heading`.
    DistanceBound(FuelTable& table, std::optional<Offset> heading);

    /// For each amount of fuel from 0 to at least `fuel` at the start of `turn`, with `turns_left` to fly.
    /// Valid until the next call.
    const std::vector<double>& farthest(int turn, int turns_left, Finish finish, Kilotons fuel);

    /// The most fuel that `load` can leave after `turns` that cover `distance`.
    std::optional<Kilotons> most_left(Kilotons load, int turns, double distance);

private:
    struct Trade {
        int ring = 0;
        int left = 0;
    };

    /// The rings that no other beats in both distance and fuel left, the longest first.
    const std::vector<Trade>& trades(int turn, Kilotons fuel);
    void extend(std::vector<double>& row, int turn, int turns_left, Kilotons fuel,
                const std::vector<double>& then);
    double farthest_running_dry(int turn, Kilotons fuel) const;

    FuelTable& table_;
    std::vector<double> measures_; ///< by ring
    std::vector<std::size_t> longest_first_;
    std::map<int, std::deque<std::vector<Trade>>> trades_; ///< by stage and fuel
    Finish finish_;
    std::map<std::pair<int, int>, std::vector<double>> rows_; ///< by stage and turns left, for `finish_`
    std::vector<std::vector<double>> covered_;                ///< by turns flown and fuel left
};

} // namespace warpline::routing
