#pragma once

#include <warpline/units.hpp>

// How far a ship gets toward `waypoint` when it may cover `reach`. No rule is needed for a waypoint just
// past the reach: the ship arrives if the rounded step lands on it.
namespace warpline {

/// Planets.nu's too.
Offset host_step(Offset waypoint, LightYears reach);
Offset phost_step(Offset waypoint, LightYears reach);

/// PHost's step for a reach that is not whole.
Offset phost_fractional_step(Offset waypoint, double reach);

/// Nu's step over the share fuel / needed of the way that the ship would have gone.
Offset nu_partial_step(Offset waypoint, LightYears reach, Kilotons fuel, Kilotons needed);

/// Each side of the waypoint scaled to the length `reach`, and rounded to nearest on its own.
Offset nearest_step(Offset waypoint, LightYears reach);

} // namespace warpline
