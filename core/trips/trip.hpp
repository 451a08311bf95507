#pragma once

#include "base/limits.hpp"
#include "trips/party.hpp"
#include "turn/turn.hpp"
#include <functional>
#include <map>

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
    Kilotons load() const { return turns.front().start_fuel; }
    /// What the ship gets from others before that turn, counted from 0, or gives them. The load is not in it.
    Kilotons taken_on(int turn) const {
        return turn == 0 ? 0_kt : turns[turn].start_fuel - turns[turn - 1].fuel_left;
    }
    /// All that it gets on the way, from handovers and from starbases before the last turn.
    Kilotons taken_on() const;
    Kilotons fuel_used() const;
    Events events() const;
    Doubts doubts() const;
    /// The fatal ones first, and then by turn.
    std::vector<Danger> dangers() const;
    double mine_risk() const;
    /// The same if the fields stay as they are now.
    double uncleared_risk() const;
};

/// How much of a trip is worked out. Dangers and most doubts take longer than the turn itself.
struct TripDetail {
    int assessed_turns = limits::trip_turns;
    int most_turns = limits::trip_turns;
    bool watches = true; ///< for dangers in the turns that are not assessed
};

/// Without most dangers and doubts.
inline constexpr TripDetail traced{.assessed_turns = 0, .watches = false};

/// The one loop over turns. It plays until `goes_on` says no, or `detail` allows no more. That function gets
/// the number of turns played, and may change the ships. With a `subject`, only that ship's doubts are
/// complete.
void play(Turn& turn, TripDetail detail, const std::function<bool(int)>& goes_on,
          std::optional<int> subject = {});

/// The trips of some of the party's ships, by id.
std::map<int, Trip> predict_trips(const World& world, const Party& party, const std::vector<int>& ids,
                                  TripDetail detail = {});

/// The leader's trip, with the orders that the party has.
Trip predict_trip(const World& world, const Party& party, TripDetail detail = {});

inline Trip trace_trip(const World& world, const Party& party) {
    return predict_trip(world, party, traced);
}

inline Trip predict_trip(const World& world, const Ship& ship) {
    return predict_trip(world, Party(world, ship));
}

inline Trip trace_trip(const World& world, const Ship& ship) {
    return trace_trip(world, Party(world, ship));
}

} // namespace warpline
