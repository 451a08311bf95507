#pragma once

#include "freight/dispatcher.hpp"
#include "freight/run_fuel.hpp"
#include "freight/run_leg.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace warpline::freight {

/// What the own planet there can give to this run, which has `taken` so much already.
Goods goods_to_be_had(const Dispatcher& dispatcher, const RunTerms& terms, Position at, int turn,
                      const Goods& taken);

/// Chooses how each leg of a run is flown: as the terms recommend, and then slower or by planets with fuel
/// where the ship would run short.
class RunPacer {
public:
    RunPacer(Dispatcher& dispatcher, const Ship& ship, const RunRequest& request);

    /// Returns why there is no way, if there is none.
    std::optional<RunResult> settle();

    /// With the orders given up that a course would be at odds with.
    const Party& party() const { return party_; }
    const std::vector<RunTurn>& turns() const { return turns_; }
    /// In which the ship gets to that visit.
    int arrival(std::size_t visit) const { return legs_[visit].arrival; }

    /// What a run should have, from the most that is of use to the least that will do.
    enum class Need {
        Deliveries, ///< the way on, and the fuel that it is to unload
        WayOn,      ///< from each stop
        LastWayOn,
        Bare,
    };
    /// Where `floor` stays on each planet. With `next_lap`, a run that repeats brings what its first stop
    /// lacks.
    FuelNeeds needs(Need need, const std::function<Kilotons(Position)>& floor, bool next_lap = false) const;
    /// From that visit.
    Kilotons way_on(std::size_t visit) const { return legs_[visit].way_on; }

private:
    /// The way to one visit.
    struct Leg {
        routing::ShipModel* model = nullptr; ///< null if the ship is there already
        Position from;
        Kilotons way_on;
        int least_turns = 0;     ///< 0 leaves them to the terms
        bool is_thrifty = false; ///< the cheapest warp, even if that is an order more
        std::vector<Steering> fixed;
        bool is_settled = false; ///< the fixed orders are not slowed down or sent by other planets
        // As it was last laid out
        RunLeg* ways = nullptr;
        LegFlight flight;
        int arrival = 0;
    };

    void load_the_cargo();
    routing::ShipModel& model_with(const Ship& laden);
    std::optional<LegFlight> choose_flight(const Leg& leg, Warp warp_before) const;
    /// Returns the visit that cannot be got to.
    std::optional<std::size_t> lay_out();
    bool slow_down(std::size_t first, std::size_t last, int last_turn);
    bool stop_for_fuel(std::size_t first, std::size_t last, const FuelNeeds& lack, int last_turn);
    bool make_do(Need need, int last_turn);

    Dispatcher& dispatcher_;
    const World& world_;
    const RunRequest& request_;
    Party party_;
    Kilotons at_the_start_; ///< of fuel, without the planet's
    std::vector<Leg> legs_;
    std::vector<std::unique_ptr<routing::ShipModel>> models_;
    std::map<std::pair<std::size_t, int>, RunLeg> ways_; ///< by visit and first turn
    std::vector<RunTurn> turns_;
};

} // namespace warpline::freight
