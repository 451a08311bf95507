#pragma once

#include "base/limits.hpp"
#include "trips/party.hpp"
#include "turn/turn.hpp"

namespace warpline {

/// A ship's orders played out until it arrives or can go no farther.
struct Trip {
    enum class End {
        Arrived,
        Halted, ///< out of fuel, or by a jump with legs still to fly
        Missed, ///< a jump ends elsewhere
        Lost,
        NeverEnds, ///< the ship has fuel, but gets no nearer
        TooLong,   ///< still under way at the limit
    };

    std::vector<TurnRecord> turns; ///< at least one
    End how = End::Arrived;

    const TurnRecord& last() const { return turns.back(); }
    int turn_count() const { return static_cast<int>(turns.size()); }
    Outcome outcome() const {
        return how == End::Arrived || how == End::Lost ? last().outcome : Outcome::StopsShort;
    }
    bool stays() const { return how == End::Arrived && turn_count() == 1 && last().stays(); }
    Kilotons fuel_used() const;
    Events events() const;
    Doubts doubts() const;
    /// The fatal ones first, and then by turn.
    std::vector<Danger> dangers() const;
    double mine_risk() const;
};

/// How much of a trip is worked out. Dangers and most doubts take longer than the turn itself.
struct TripDetail {
    int assessed_turns = limits::trip_turns;
    int most_turns = limits::trip_turns;
    bool watches = true; ///< for dangers in the turns that are not assessed
};

/// The leader's trip, with the orders that the party has.
Trip predict_trip(const World& world, const Party& party, TripDetail detail = {});

/// The same without most dangers and doubts.
inline Trip trace_trip(const World& world, const Party& party) {
    return predict_trip(world, party, {.assessed_turns = 0, .watches = false});
}

inline Trip predict_trip(const World& world, const Ship& ship) {
    return predict_trip(world, Party(world, ship));
}

inline Trip trace_trip(const World& world, const Ship& ship) {
    return trace_trip(world, Party(world, ship));
}

/// Gives the leader new orders for each turn. The destination is where they lead.
Trip replay(const World& world, const Party& party, std::span<const Orders> orders);

/// The same for orders that change only in warp and waypoint.
Trip replay(const World& world, const Party& party, const std::vector<Steering>& course);

} // namespace warpline
