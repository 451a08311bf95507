#pragma once

#include "formats/classic/classic_sections.hpp"

// Best effort: the wording differs between hosts, and only English is understood.
namespace warpline {

std::optional<Minefield> minefield_in_message(const Message& report, const RaceNames& races, int player);
std::optional<Storm> storm_in_message(const Message& message);
std::optional<Wormhole> wormhole_in_message(const Message& message);

/// The radius of a field of so many mine units.
LightYears minefield_radius(int units);

} // namespace warpline
