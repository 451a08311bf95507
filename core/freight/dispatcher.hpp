#pragma once

#include "freight/stock_levels.hpp"
#include "routing/move_set.hpp"
#include "routing/terms.hpp"
#include "solvers/threats.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace warpline::freight {

/// Burns are not always known to the kiloton, so this much less than was planned gets no card and no order.
inline constexpr Kilotons fuel_not_worth_a_word{10};

/// A call that a course is to make.
struct Visit {
    Position at;
    CargoOrders orders;
    std::optional<int> stop;     ///< as a Call has it
    std::optional<int> turns;    ///< for the leg there, if they are not left to the terms
    std::vector<Steering> known; ///< orders for that leg, which hold as long as they work
};

/// One for each stop and, if the run repeats, one more that only unloads at the first.
std::vector<Visit> visits_of(const Run& run);
CargoOrders only_unloading(CargoOrders orders);

struct RunRequest {
    Run run;                   ///< without calls
    std::vector<Visit> visits; ///< no two in a row at one place
    std::map<Position, Goods>
        granted; ///< in an earlier turn. Its fuel is not held against what the planets keep.
    int max_turns = limits::route_turns;
    bool needs_its_way_on = false;     ///< from the last call; otherwise it gets that as far as there is fuel
    bool takes_the_least_risk = false; ///< where no way keeps to the terms
    bool searches = false; ///< for exact cells that gain a turn, and for planets with fuel on the way
    bool borrows = false;  ///< fuel from the ships beside it at the start
    bool is_sent_off =
        false; ///< the player has entered this turn's orders, which change only if they will not do
    bool loads_the_least = false; ///< and puts down at its start the fuel that it can do without
};

struct RunResult {
    std::optional<Option> option; ///< played and appraised, but not for its side effects
    RunTrouble trouble;           ///< why there is none
    std::size_t failing_visit = 0;
};

/// Works out one run after another on one account.
class Dispatcher {
public:
    /// The `ships` are getting new courses.
    Dispatcher(const World& world, const std::set<int>& ships, StockLevels levels,
               const SearchControl& control = {});

    const World& world() const { return world_; }
    const FuelAccount& account() const { return account_; }
    const StockLevels& levels() const { return levels_; }
    const SearchControl& control() const { return control_; }
    routing::MoveSetCache& moves() { return moves_; }

    /// What that planet keeps, or nothing in space.
    Kilotons kept_at(Position at, Commodity good) const;

    bool is_exposed(Position at) const;
    /// Without the planets that the runs so far, and these `drawn` amounts, leave too little.
    WayOn way_on(const Ship& ship, Position from, std::map<Position, Kilotons> drawn) const;

    RunResult plan(const Ship& ship, const RunRequest& request);
    /// Later runs do without what this one takes.
    void book(const Option& option);
    /// Sets aside these loads, by place, or with `times` -1 frees them again.
    void reserve(const std::map<Position, Goods>& loads, int times = 1);

private:
    const World& world_;
    FuelAccount account_;
    StockLevels levels_;
    SearchControl control_;
    routing::MoveSetCache moves_;
    mutable std::optional<EnemiesNextTurn> enemies_; ///< made when first needed
    std::map<Position, Kilotons> fuel_drawn_;
};

} // namespace warpline::freight
