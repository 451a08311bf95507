#include "freight/idle_freighters.hpp"

#include "turn/missions.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

#include <set>

namespace warpline {
namespace {

bool is_a_freighter(const Ship& ship) {
    constexpr Kilotons least_hold{70};
    const Design& design = ship.design;
    return design.hold >= least_hold && design.beams <= 2 && design.launchers == 0 && design.bays == 0 &&
           !design.abilities.has_any({Ability::Alchemy, Ability::Refinery});
}

bool has_work_where_it_is(const World& world, const Ship& ship) {
    const Planet* planet = world.space().planet_at(ship.position);
    const bool is_at_a_base = planet != nullptr && planet->base;
    const Mission mission = ship.orders.mission;
    return wants_to_cloak(ship) || is_gathering(mission) || mission == Mission::Rob ||
           mission == Mission::Colonize || mission_of(ship.orders).name == "hiss" ||
           (is_at_a_base && (planet->base->repairs_ship == ship.id ||
                             planet->base->recycles_ship == ship.id || has_code(world.rules(), ship, "cln")));
}

/// A warp well leaves a short waypoint behind, which takes the ship nowhere.
bool has_a_course(const World& world, const Ship& ship) {
    if (ship.course) {
        return ship.run() == nullptr || !ship.run()->is_finishing();
    }
    const Position aim = world.space().fold(ship.orders.waypoint);
    const bool is_pulled_back =
        ship.orders.warp != Warp{1} &&
        world.space().pull(aim, world.rules().well, world.rules().well_order) == ship.position;
    return !ship.orders.later_waypoints.empty() || (aim != ship.position && !is_pulled_back);
}

} // namespace

std::vector<int> idle_freighters(const World& world) {
    const Game& game = world.game();
    std::set<int> taken; // in tow, or an end of a chunnel
    for (const auto& [at, opener] : world.chunnel_openers()) {
        taken.insert({opener, chunnel_mate_id(*find_id(game.ships, opener))});
    }
    for (const Ship& ship : game.ships) {
        each_stage(ship, game, [&](const Ship& stage) {
            const Ship* target =
                stage.orders.mission == Mission::Tow ? find_id(game.ships, stage.orders.target) : nullptr;
            if (target != nullptr && target->position == stage.position) {
                taken.insert(target->id);
            }
        });
    }
    std::vector<int> ids;
    for (const Ship& ship : game.ships) {
        if (is_a_freighter(ship) && !has_a_course(world, ship) && !ship.orders.has_target() &&
            !taken.contains(ship.id) && !ship.can(Ability::Hyperdrive) &&
            !has_work_where_it_is(world, ship)) {
            ids.push_back(ship.id);
        }
    }
    return ids;
}

} // namespace warpline
