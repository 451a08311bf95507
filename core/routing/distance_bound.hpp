#pragma once

#include "routing/budget.hpp"
#include "routing/ship_model.hpp"

namespace warpline::routing {

/// What the ship must have when it arrives.
struct Finish {
    Kilotons reserve;
    bool empty = false; ///< no fuel at all; it may run short on the way
    auto operator<=>(const Finish&) const = default;
};

/// How far a ship can fly at most. It takes each ring's longest hop, and lets the ship dump fuel, so no real
/// route is longer.
class DistanceBound {
public:
    static constexpr double nowhere = -1e9;

    explicit DistanceBound(FuelTable& table) : table_(table), model_(table.model()) {}

    /// From the start of `turn` with this fuel, with `turns_left` to fly.
    double farthest(int turn, int turns_left, Finish finish, Kilotons fuel) {
        return fuel < 0_kt ? nowhere : row(turn, turns_left, finish, fuel)[fuel.value];
    }

    /// The same for each amount of fuel from 0 to at least `fuel`. Valid until `finish` changes.
    const std::vector<double>& row(int turn, int turns_left, Finish finish, Kilotons fuel);

    /// For each amount of fuel, how far `load` can have come from `first_turn` to `turn` with that much left.
    /// Valid until the next call.
    const std::vector<double>& covered(int first_turn, Kilotons load, int turn);

    /// The most fuel that `load` can arrive with after `turns` that cover `distance`.
    std::optional<Kilotons> most_left(int first_turn, Kilotons load, int turns, double distance);

    /// In nodes, since the last call.
    std::int64_t take_work() { return std::exchange(work_, 0) / budget::trades_per_node; }

private:
    double last_hop(const FuelTable::Row& prices, Finish finish) const;

    FuelTable& table_;
    ShipModel& model_;
    std::int64_t work_ = 0;
    Finish finish_;
    std::map<std::pair<int, int>, std::vector<double>> rows_; ///< by stage and turns left, for `finish_`
    std::pair<int, Kilotons> covered_from_;
    std::deque<std::vector<double>> covered_; ///< by turns flown and fuel left
};

} // namespace warpline::routing
