#pragma once

#include "routing/effort.hpp"
#include "routing/fuel_table.hpp"
#include "routing/guide.hpp"
#include "routing/schedule.hpp"
#include "solvers/enemy_reach.hpp"
#include "solvers/mines_ahead.hpp"
#include "solvers/perils.hpp"
#include "solvers/stepper.hpp"

namespace warpline::routing {

class RowSteps;

using State = Stepper::State;

/// Where a ship begins a turn.
struct TurnStart {
    Position at;
    Kilotons fuel;
    State state = State::First;
    int turn = 0; ///< of the whole route, from 0
};

/// The steps that a ship makes when it runs short, each with the waypoint that leaves it the least fuel.
using ShortMoves = std::map<Offset, Offset>;

/// What the search knows of one ship and its party, wherever it is going. All of it comes from the Stepper.
class ShipModel {
public:
    /// `farthest` is how far from its start a route may lead.
    ShipModel(const World& world, const Ship& ship, Warp top_warp, Perils::Avoids avoids, double farthest,
              MoveSetCache* shared = nullptr);
    ShipModel(const ShipModel&) = delete;
    ShipModel& operator=(const ShipModel&) = delete;
    ~ShipModel();

    const World& world() const { return stepper_.world(); }
    const Party& party() const { return party_; }
    const Ship& ship() const { return party_.leader(); }
    /// More than the tank holds, if the ship has that or is sent it.
    Kilotons most_fuel() const { return most_fuel_; }
    Stepper& stepper() { return stepper_; }

    /// The party's state after this many turns that end at no phase's site. The bounds assume it.
    State usual_state(int turn) const { return usual_states_[stage(turn)]; }

    TurnStart usual_start(Position at, Kilotons fuel, int turn) const {
        return {at, fuel, usual_state(turn), turn};
    }

    /// From the last stage on the usual state stays the same.
    int stage(int turn) const { return std::min(turn, static_cast<int>(usual_states_.size()) - 1); }

    /// What a route must not have: a chunnel or wormhole, and the failures that a full tank would prevent.
    Events forbidden() const { return forbidden_; }
    /// The signs of phases that act on a route in its last turn at most, and then change no answer.
    Events last_signs() const { return last_signs_; }
    const Perils& perils() const { return perils_; }
    /// Made when first needed.
    EnemyZones& enemies() { return enemies_ ? *enemies_ : enemies_.emplace(world()); }
    /// Made when first needed.
    const MinesAhead& mines(bool counts_on_clearing);
    /// `round_mines` is null for the ways that do not mind them.
    KnownDetours& detours(Position from, Position to, const MinesAhead* round_mines) {
        return detours_[{from, to, round_mines}];
    }
    /// Where the ship or its tow could sweep a hostile field or lay mines against it after the first turn,
    /// which no search counts on.
    std::vector<Circle> sites_of_clearing(bool of_webs_only);
    /// With every planet. Made when first needed.
    const WellGuide& wells(Position from, Position to);
    /// What `ways_from` gives. Made when first needed.
    const std::vector<double>& ways(Position from, const std::vector<Position>& places, double longest_hop);
    bool may_cloak() const { return may_cloak_; }
    bool scoops() const {
        return ship().can(Ability::Ramscoop) && world().settings().ramscoop_fuel_per_ly > 0;
    }

    /// Whether a phase may have one of these effects on the ship, or lets another ship act on it. Bases and
    /// chunnels, which no leg meets unawares, do not count.
    bool may_undergo(Flags<Effect> effects);

    /// The same ship without duties, without fuel in its tow, and without any cargo that a phase might take.
    /// No phase can make it cheaper to fly. Made when first needed.
    ShipModel& stripped();

    Warp top_warp() const { return top_warp_; }
    const MoveSet& moves() const { return *moves_; }
    FuelTable& prices() { return *prices_; }

    /// For a corridor with that heading. Made when first needed.
    RowSteps& row_steps(Offset heading);

    /// False if no order at this warp has the ship run dry so far away, or in the well of a planet that is.
    bool may_stop_short_at(const TurnStart& from, Warp warp, double distance);
    const ShortMoves& short_moves(const TurnStart& from, Warp warp, Effort& effort);

    /// Whether a turn has gone otherwise than the bounds or the Stepper had it.
    bool has_mispredicted() const { return has_mispredicted_; }
    void note_misprediction() { has_mispredicted_ = true; }

    /// The party with the friendly code of a jump, and its usual state in a turn. Made when first needed.
    Stepper& jumper();
    State jumping_state(int turn);

    /// The one place where a search plays a turn. None if a leap does not come off.
    std::optional<Stepper::Step> step(const TurnStart& from, const Stride& stride) {
        if (!stride.is_a_flight()) {
            return leap(from, stride);
        }
        const auto [warp, waypoint] = stride.steering;
        return stepper_.step(stepper_.ready(from.state, from.at, from.fuel, warp, from.turn), from.at, warp,
                             world().space().way(from.at, waypoint));
    }

    /// Makes the strides as far as they come off. `visit(index, landing)` may change the fuel, and says
    /// whether to go on.
    template <typename Visit>
    void follow(TurnStart from, std::span<const Stride> strides, const Visit& visit) {
        for (int index = 0; index < std::ssize(strides); ++index) {
            std::optional<Stepper::Step> made = step(from, strides[index]);
            if (!made || !visit(index, made->landing)) {
                return;
            }
            from = {made->landing.at, made->landing.fuel, made->next, from.turn + 1};
        }
    }

private:
    void find_usual_states();
    bool may_change_a_load();
    std::optional<Stepper::Step> leap(const TurnStart& from, const Stride& stride);
    std::optional<Stepper::Step> pass_gate(const TurnStart& from, const Stride& stride);

    Party party_;
    Perils perils_;
    Events last_signs_;
    Stepper stepper_;
    Kilotons most_fuel_;
    std::vector<State> usual_states_{State::First};
    Events forbidden_{Event::TowFailed,      Event::TowBroke,  Event::Towed, Event::Chunnelled,
                      Event::PassedWormhole, Event::Destroyed, Event::Held};
    bool may_cloak_ = false;
    bool has_mispredicted_ = false;
    Warp top_warp_;
    std::optional<EnemyZones> enemies_;
    std::shared_ptr<const MoveSet> moves_;
    std::optional<FuelTable> prices_;
    std::map<Offset, std::unique_ptr<RowSteps>> row_steps_; ///< by axis
    std::map<std::tuple<Position, Position, const MinesAhead*>, KnownDetours> detours_;
    std::map<bool, MinesAhead> mines_;
    std::map<std::pair<Position, Position>, WellGuide> wells_;
    std::map<std::tuple<Position, double, std::vector<Position>>, std::vector<double>> ways_;
    std::unique_ptr<ShipModel> stripped_;
    std::optional<Stepper> jumper_;
    std::vector<State> jumping_states_{State::First};
    std::map<std::tuple<Kilotons, Kilotons, Kilotons, Warp>, ShortMoves>
        short_moves_; ///< by mass, tow and fuel
};

} // namespace warpline::routing
