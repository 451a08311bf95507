#pragma once

#include "turn/paths.hpp"
#include "turn/world.hpp"

namespace warpline {

/// ceil(temp / 100 * (1 - d / h)) within the halo
int flux_at(const Star& star, double distance);

struct Dose {
    int lost = 0; ///< crew, and as many clans
    int star = 0; ///< that gives the most of it
};

/// The highest flux on the path, summed over the stars: half of it under a cloak, and a third under an
/// advanced one.
Dose radiation_dose(const World& world, const Ship& ship, Path path, bool cloaked, bool rounds_down = false);

/// The nebulas that reach into the halo of this neutron star, where ships take heavy damage.
std::vector<const Region*> nebulas_in_halo(const World& world, const Star& star);

} // namespace warpline
