#pragma once

#include "freight/stock_levels.hpp"
#include "routing/terms.hpp"
#include "trips/answer.hpp"

#include <map>
#include <vector>

namespace warpline {

struct HaulWish {
    static constexpr int usual_turns = 6;

    std::vector<int> ships; ///< the game's own
    int turns = usual_turns;
    StockLevels levels;
    std::optional<Kilotons> reserve; ///< by default the way on
    double max_risk = 0;
    bool least_fuel = false;
    bool is_unsafe = false; ///< turns may end where an enemy can get to
};

/// What a planet still wants once the runs are flown.
struct UnmetWant {
    enum class Cause {
        NotYours,
        Enemies,
        NoSurplus,
        NoFreighter,
        TooFar,
        HoldsFull,
        NoWay, ///< that is safe, that there is fuel for, and that brings more than it burns
        Busy,  ///< the ships that could bring it have other work
    };

    int planet = 0;
    Commodity good = Commodity::Fuel;
    Kilotons amount;
    Cause cause = Cause::Busy;
};

/// Why a ship has got no run.
enum class Idleness { HasOrdersSetAside, InAConvoy, HoldIsFull, NoFuel, NothingWanted, NothingInReach };

struct Haul {
    int turns = 0;
    std::vector<Option> runs;     ///< by rising id. Any of them can be left out.
    std::map<int, Goods> brought; ///< by ship: what it delivers of the wants
    Kilotons upper_bound;
    std::vector<UnmetWant> unmet;
    std::map<int, Idleness> idle; ///< by ship
    bool interrupted = false;

    /// Without the money.
    Kilotons delivered() const;
    Kilotons money_delivered() const;
    Kilotons fuel_used() const;
    Proposal proposal() const;
};

/// Runs that bring the most of what planets want. Their ships must not have runs with loads in the world
/// already.
Haul plan_haul(const World& world, const HaulWish& wish, const SearchControl& control = {});

} // namespace warpline
