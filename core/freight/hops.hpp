#pragma once

#include "freight/market.hpp"
#include "solvers/perils.hpp"
#include "turn/minefields.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

// A haul weighs far more legs than could be searched. So it goes by the straight flights, guesses a turn more
// where something is in the way, and learns better from the runs that are then worked out in full.

namespace warpline::freight {

struct Hop {
    int to = 0; ///< a depot
    int turns = 0;
    int straight_turns = 0;
    double rate = 0;               ///< the part of the ship's mass that it burns
    bool is_for_empty = false;     ///< with a cargo, this speed would not be worth its fuel
    std::uint32_t storm_turns = 0; ///< a bit for each turn in which a storm bars arriving
};

/// The hops of all ships that are built alike.
class Hops {
public:
    Hops(const Dispatcher& dispatcher, const Market& market, const Ship& ship, const RunTerms& terms,
         int most_turns);

    /// To the nearest depots, and to the farther ones that have or want the most.
    const std::vector<Hop>& from(int depot);
    /// The part of its mass that the ship burns for each light year at its engine's warp.
    double usual_rate() const { return usual_rate_; }
    /// That leg takes no fewer turns.
    void learn(int from, int to, int turns);

private:
    std::vector<int> targets_of(int depot) const;
    std::optional<Hop> straight(int from, int to, Warp warp) const;
    void add_hops(int from, int to, std::vector<Hop>& hops) const;

    const Dispatcher& dispatcher_;
    const World& world_;
    std::vector<Depot> depots_; ///< as they were at first
    Goods all_demand_;
    Ship ship_;
    RunTerms terms_;
    int most_turns_;
    Departure departure_;
    double usual_rate_ = 0;
    Perils perils_;
    MinedAreas mines_;
    std::vector<std::optional<std::vector<Hop>>> hops_; ///< by depot
    std::map<std::pair<int, int>, int> least_turns_;
};

} // namespace warpline::freight
