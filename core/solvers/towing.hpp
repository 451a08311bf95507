#pragma once

#include "solvers/box_judge.hpp"

namespace warpline {

/// The masses with which a trip succeeds. Each list is ascending, and can have gaps.
struct ArrivalSets {
    std::vector<MassRange> fuelled;
    std::vector<MassRange> empty;
    std::vector<MassRange> either; ///< arrives, with fuel or without
    Doubts doubts;                 ///< about the trips on both sides of each edge
    std::vector<Danger> dangers;
    OrderChanges changes; ///< that let the ship fly its course
};

/// The towed masses, from 0 to limits::mass, that `ship` brings to the end of its course.
ArrivalSets tow_masses(const World& world, const Ship& ship);

/// The fuel loads, from 0 to the tank's size, that bring it there whichever of `towed` it pulls.
/// Without `towed` the ship keeps the tow that it has.
ArrivalSets fuel_loads(const World& world, const Ship& ship, std::optional<MassRange> towed = {});

/// That leaves a robber room for all of its victims' fuel. It needs 1 kt to rob at all.
Kilotons largest_draining_load(const Ship& robber);

/// With `same_mass`, here and below, the load is a part of the ship's present mass and not added to its dry
/// mass.
Ship with_load(Ship ship, Kilotons load, bool same_mass);
Kilotons largest_load(const Ship& ship, bool same_mass);

/// The leader's least load, from `from` up to `to`, with which the trip arrives with fuel left, and the ship
/// cloaks or jumps as ordered if a full tank would let it.
std::optional<Kilotons> least_load(const World& world, Party party, bool same_mass = false,
                                   Kilotons from = {}, Kilotons to = {limits::mass});

} // namespace warpline
