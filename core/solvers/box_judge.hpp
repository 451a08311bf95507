#pragma once

#include "trips/trip.hpp"

namespace warpline {

using Outcomes = Flags<Outcome>;

/// Arrives, ArrivesEmpty or StopsShort. A ship that loses its tow stops short.
Outcome delivery(const Trip& trip);

/// Some loads, each with some towed masses. Without those, the ship keeps the tow that it has.
struct Box {
    MassRange fuel;
    std::optional<MassRange> towed;
};

/// Settles a whole box of loads and tows by playing two trips.
///
/// More fuel at the same mass never hurts, and neither does less mass with the same fuel. So a box lies
/// between two made-up ships, one with its most fuel and least mass, and one with the reverse. Where those
/// fare alike, all in between do. If ten kilotons of mass cost no more than one of fuel in a turn, more fuel
/// never hurts at all, and the box's own corners serve, which settles more.
class BoxJudge {
public:
    /// With `same_mass` a load is a part of the ship's present mass, and not added to its dry mass.
    BoxJudge(const World& world, Party party, bool same_mass = false);

    /// Whether a trip was still under way at the limit, and so was taken to stop short.
    bool met_too_long_a_trip() const { return met_too_long_a_trip_; }

    /// False once a phase has acted that gives no ground for the argument above. From then on a box is
    /// settled only if it has a single load, and the sets of towed masses are not proven.
    bool covers_all_phases() const { return covers_all_phases_; }

    /// The outcome of everything in the box, if it is proven that there is only one.
    std::optional<Outcome> only_outcome(const Box& box);

    /// The outcomes that each load has over the range of tows, if it is proven that they all have the same.
    /// Always answers for a single load. Once one tow stops short, the others are not listed.
    std::optional<Outcomes> shared_outcomes(const Box& box);

private:
    /// The best trip of the box, if all end as it does.
    std::optional<Trip> typical_trip(const Box& box);
    Outcomes outcomes_of(Kilotons fuel, MassRange towed);
    Trip play(Kilotons fuel, Kilotons weighs_like, std::optional<Kilotons> towed);
    bool fare_alike(const Trip& best, const Trip& worst) const;
    bool end_alike(const TurnRecord& best, const TurnRecord& worst) const;
    bool is_stranded(const TurnRecord& last) const;

    const World& world_;
    Party party_;
    Ship ship_;
    bool same_mass_;
    bool more_fuel_never_hurts_;
    bool met_too_long_a_trip_ = false;
    bool covers_all_phases_ = true;
    std::int64_t turns_played_ = 0;
};

inline std::pair<MassRange, MassRange> halves(MassRange range) {
    const Kilotons middle = range.low + (range.high - range.low) / 2;
    return {{range.low, middle}, {middle + 1_kt, range.high}};
}

} // namespace warpline
