#pragma once

#include <cstdint>
#include <vector>

namespace warpline::groups {

/// The cheapest way to carry each node's supply to the nodes that lack it.
class MinCostFlow {
public:
    static constexpr int unlimited = 100'000'000;

    /// A negative supply is a demand.
    int add_node(int supply = 0);
    void add_supply(int node, int amount) { supplies_[node] += amount; }
    /// `cost` is for each unit: a whole number, and not negative.
    int add_arc(int from, int to, int capacity, double cost);

    /// The flow on each arc. `rest` is the node that makes the supplies add up to nothing.
    std::vector<int> solve(int rest) const;
    /// The most that can flow from one node to another, whatever the costs and the supplies.
    std::int64_t most_between(int from, int to) const;

private:
    struct Arc {
        int from = 0;
        int to = 0;
        int capacity = 0;
        double cost = 0;
    };

    std::vector<int> supplies_;
    std::vector<Arc> arcs_;
};

} // namespace warpline::groups
