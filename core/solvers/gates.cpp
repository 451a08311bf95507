#include "solvers/gates.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

/// PHost puts a ship out up to this far off on each axis, at random.
constexpr int phost_exit_scatter = 10;

bool has_phase(const World& world, const Phase& phase) {
    const Phases& phases = world.rules().after_movement;
    return std::find(phases.begin(), phases.end(), &phase) != phases.end();
}

Portal phost_gate(const World& world, const Circle& mouth, Position exit) {
    const Space& space = world.space();
    Portal gate{folded_into(space, CellSet::disc(mouth.centre, squared_length({mouth.radius.value, 0}))),
                folded_into(space, CellSet::square(exit, phost_exit_scatter))};
    for (const Position at : gate.exits.cells()) {
        gate.exits.add(space.pull(at, world.rules().well, world.rules().well_order));
    }
    return gate;
}

} // namespace

std::vector<Portal> wormhole_gates(const World& world) {
    const std::vector<Wormhole>& holes = world.game().sky.wormholes;
    const std::vector<Circle> mouths = phases::phost_wormhole.sites(Turn(world, {}), {});
    std::vector<Portal> gates;
    for (std::size_t i = 0; i < holes.size(); ++i) {
        const Wormhole& hole = holes[i];
        if (hole.exit && hole.is_entrance && has_phase(world, phases::phost_wormhole)) {
            gates.push_back(phost_gate(world, mouths[i], *hole.exit));
        } else if (hole.exit && has_phase(world, phases::nu_wormhole)) {
            gates.push_back({CellSet(hole.at), CellSet(world.space().fold(*hole.exit))});
        }
    }
    return gates;
}

std::vector<Portal> own_chunnel_gates(const World& world) {
    std::vector<Portal> gates;
    if (world.chunnel_openers().empty()) {
        return gates;
    }
    Turn turn(world, world.game().ships);
    turn.play();
    for (const ShipTurn& each : turn.ships()) {
        if (each.had(Event::Chunnelled) && chunnel_mate_id(each.ship) != 0 &&
            each.ship.can(Ability::ChunnelOthers)) {
            gates.push_back({CellSet(each.record.stop), CellSet(each.record.end)});
        }
    }
    return gates;
}

CellSet exits_of(std::span<const Portal> gates, const CellSet& moved) {
    CellSet exits;
    for (const Portal& gate : gates) {
        if (moved.meets(gate.mouth)) {
            exits.add(gate.exits);
        }
    }
    return exits;
}

} // namespace warpline
