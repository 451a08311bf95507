#pragma once

#include "base/flags.hpp"

namespace warpline {

/// What a phase can depend on, beyond the ship's design, mission, code, cargo and damage, and whether it has
/// any fuel.
enum class Input {
    Place,
    ExactPlace, ///< where in a site the ship is
    Path,       ///< a site counts wherever the move touches it
    History,    ///< what earlier turns or other ships have left on a planet
    Warp,
    Waypoint,
    Fuel,       ///< the amount, or the mass; the effect only grows with it, or only shrinks
    OtherShips, ///< other than the one in tow
    Anything,
};

/// What a phase can change.
enum class Effect {
    LosesFuel,
    GainsFuel,
    Load,      ///< cargo or damage
    AddsCargo, ///< with Load: it only ever takes more aboard
    Position,
    OtherShips,
    Exposure, ///< a cloak that drops, or crew: it can rule a route out, and helps none
};

/// A phase's promise about one ship. Solvers prove nothing that it does not support.
struct Footprint {
    Flags<Input> depends_on;
    Flags<Effect> changes;
};

/// The footprint of a phase that promises nothing.
inline constexpr Footprint unknown_footprint{
    {Input::Place, Input::ExactPlace, Input::Path, Input::History, Input::Warp, Input::Waypoint, Input::Fuel,
     Input::OtherShips, Input::Anything},
    {Effect::LosesFuel, Effect::GainsFuel, Effect::Load, Effect::Position, Effect::OtherShips}};

} // namespace warpline
