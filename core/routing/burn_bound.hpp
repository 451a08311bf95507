#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// What a ship burns at the least, wherever it takes on fuel.
///
/// At best it begins each turn with just the fuel for that turn. Then each ring has one price, and no mix of
/// rings gets farther on some fuel than the upper hull of their prices and lengths says.
class BurnBound {
public:
    explicit BurnBound(Problem& problem) : problem_(problem) {}

    /// The most that `flights` of the first `turns` can cover on this fuel. Negative if they cannot be paid
    /// for.
    double farthest(int turns, int flights, Kilotons burn);

    /// What a route of that cost burns at the most.
    Kilotons burn_for(Kilotons cost) const {
        const Terms& terms = problem_.terms();
        return terms.fixed_fuel || terms.arrive_empty ? cost : cost - terms.reserve;
    }

    /// The least cost, by the terms, of a route of these turns for which `suffices(burn)`. None if that is
    /// above `most`.
    std::optional<Kilotons> least_cost(int turns, Kilotons most,
                                       const std::function<bool(Kilotons)>& suffices);

    /// The same for a flight of that length.
    std::optional<Kilotons> least_cost(int turns, Kilotons most, double way) {
        return least_cost(turns, most, [&](Kilotons burn) { return farthest(turns, turns, burn) >= way; });
    }

private:
    struct Price {
        int burn = 0;
        double length = 0;
    };

    const std::vector<Price>& hull_for(int turns);
    void add_prices_of(int turn);

    Problem& problem_;
    int turns_priced_ = 0;
    std::map<int, double> longest_; ///< by burn
    std::vector<Price> hull_;       ///< by rising burn
};

} // namespace warpline::routing
