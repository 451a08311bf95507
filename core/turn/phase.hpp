#pragma once

#include "game/ship.hpp"
#include "game/sky.hpp"
#include "turn/record.hpp"

#include <optional>

namespace warpline {

class Turn;
class World;
struct Landing;
struct ShipTurn;

/// A step of the turn that the host takes for each ship, by rising id. Only `name` and `run` are required:
/// the rest lets solvers take shortcuts and give proofs.
struct Phase {
    std::string_view name;
    void (*run)(Turn&, ShipTurn&) = nullptr;

    /// Null for a ship that the phase leaves alone, and is then not run for. The answer must not depend on
    /// that ship's fuel or move, nor after the first turn on its place. Without this function the footprint
    /// is the unknown one.
    const Footprint* (*footprint)(const Turn&, const ShipTurn&) = nullptr;

    /// Outside these the phase does nothing, and it does the same at all places that lie in the same ones.
    std::vector<Circle> (*sites)(const Turn&, const Ship&) = nullptr;

    /// For a phase after the move that changes only the ship's place and fuel: that change. The turn and the
    /// solvers both call it, and `run` is left with the doubts and with the ship in tow.
    void (*land)(const World&, const Design&, Landing&) = nullptr;

    /// Noted for every ship that the phase does anything to, so that a solver can rule the phase out.
    std::optional<Event> sign;
};

using Phases = std::vector<const Phase*>;

} // namespace warpline
