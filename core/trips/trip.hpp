#pragma once

#include "turn/turn.hpp"

namespace warpline {

/// A ship's orders played out until it arrives or can go no farther.
struct Trip {
    enum class End {
        Arrived,
        Halted,    ///< out of fuel, or after a jump
        NeverEnds, ///< the ship has fuel, but gets no nearer
        TooLong,   ///< still under way at the limit
    };

    std::vector<TurnRecord> turns; ///< at least one
    End how = End::Arrived;

    const TurnRecord& last() const { return turns.back(); }
    int turn_count() const { return static_cast<int>(turns.size()); }
    Outcome outcome() const { return how == End::Arrived ? last().outcome : Outcome::StopsShort; }
    Kilotons fuel_used() const;
    Events events() const;
    Doubts doubts() const;
    double mine_risk() const;
};

/// `ship` stands in for the game's ship with its id, if there is one.
Trip predict_trip(const World& world, const Ship& ship);

/// The same without mine risk and most doubts, which is quicker.
Trip trace_trip(const World& world, const Ship& ship);

/// One turn's orders, as a player enters them.
struct TurnOrder {
    Warp warp;
    Position waypoint;
    bool operator==(const TurnOrder&) const = default;
};

/// Plays new orders each turn. `top_ups`, if given, is the fuel taken on before each of them.
Trip replay(const World& world, const Ship& ship, const std::vector<TurnOrder>& orders,
            const std::vector<Kilotons>& top_ups = {});

} // namespace warpline
