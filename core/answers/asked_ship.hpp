#pragma once

#include "answers/ship_description.hpp"
#include "base/flags.hpp"
#include "solvers/warp_table.hpp"

#include <optional>

namespace warpline {

/// What a question demands of its ship's description, or lets pass.
enum class ShipRule {
    NeedsWaypoint,
    OneLegOnly,
    TakesTowRange,
    NeedsNoFuelFigures, ///< so a foreign ship will do, or one without engine and mass
};

/// The ship that a description comes to in a world.
struct AskedShip {
    Ship ship;                        ///< of a range of towed masses, with the heaviest
    const Contact* foreign = nullptr; ///< in the world's game; `ship` is then its worst case
    Fuelling fuelling = Fuelling::Aboard;
    std::optional<MassRange> towed;
    bool tows_a_range = false;
};

/// An InputError for a description that says too little, or what cannot be.
AskedShip asked_ship(const World& world, const ShipDescription& described, Flags<ShipRule> rules);

} // namespace warpline
