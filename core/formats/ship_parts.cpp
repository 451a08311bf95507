#include "formats/ship_parts.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

namespace warpline {

void fit_out(Ship& ship, const ShipParts& parts, const ShipList& list, std::string_view source) {
    const auto part = [&](const auto& items, int id, std::string_view kind) {
        const auto* found = find_id(items, id);
        if (found == nullptr) {
            reject("{}: ship {} has {} {}, which is not in the ship list", source, ship.id, kind, id);
        }
        return found;
    };
    Design& design = ship.design;
    design.set_hull(*part(list.hulls, parts.hull, "hull"));
    // Pods and trailers have no engine.
    if (parts.engine != 0 || (design.engines > 0 && !ship.can(Ability::WebProof))) {
        design.set_engine(*part(list.engines, parts.engine, "engine"));
    }
    if (parts.beam != 0 && parts.beams > 0) {
        design.fittings += parts.beams * part(list.beams, parts.beam, "beam")->mass;
        design.beams = parts.beams;
        design.beam_type = parts.beam;
    }
    if (parts.launcher != 0 && parts.launchers > 0) {
        const Weapon* launcher = part(list.launchers, parts.launcher, "launcher");
        design.fittings += parts.launchers * launcher->mass;
        design.launchers = parts.launchers;
        design.torpedo_type = launcher->id;
        design.torpedo_cost = launcher->torpedo_cost;
    }
    design.bays = parts.bays;
    if ((ship.mass() + ship.transfer.fuel + ship.transfer.cargo.total() + ship.drop.fuel +
         ship.drop.cargo.total())
            .value > limits::mass) {
        reject("{}: ship {} weighs more than the limit of {} kt", source, ship.id, limits::mass);
    }
}

} // namespace warpline
