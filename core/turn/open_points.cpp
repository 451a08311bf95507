#include "turn/open_points.hpp"

#include "rules/step.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

Offset step_that_falls_short(Offset waypoint, LightYears reach) {
    const Offset step = host_step(waypoint, reach);
    return length(waypoint) <= reach.value || reach.value <= 1 ? step
                                                               : host_step(waypoint, {reach.value - 1});
}

Position end_of_flight(const World& world, const Landing& landing) {
    Passage passage = landing.passage;
    if (!passage.jumped) {
        passage.move.step = world.rules().movement.step(passage.flight.waypoint, full_reach(passage.flight));
    }
    return pulled_to(world, world.space().fold(landing.from + passage.move.step), passage);
}

} // namespace

std::map<Doubt, std::unique_ptr<const World>> rivals_of(const World& world) {
    const Game& game = world.game();
    std::map<Doubt, std::unique_ptr<const World>> rivals;
    const auto add_if = [&](bool is_open, Doubt doubt, void (*change)(Game&),
                            void (*amend)(HostRules&) = nullptr) {
        if (is_open) {
            Game other = game;
            other.host.is_a_guess = other.settings_missing = false;
            change(other);
            rivals[doubt] = std::make_unique<World>(std::move(other), [&](HostRules& rules) {
                rules.has_known_step = true;
                if (amend != nullptr) {
                    amend(rules);
                }
            });
        }
    };
    const bool lacks_pconfig = game.settings_missing && game.host.kind == Host::PHost;
    add_if(game.host.is_a_guess, Doubt::UnknownHost, [](Game& other) { other.host.kind = Host::PHost; });
    add_if(lacks_pconfig, Doubt::UnknownWells, [](Game& other) { other.settings.round_wells = true; });
    add_if(lacks_pconfig, Doubt::UnknownFuelModel,
           [](Game& other) { other.host.kind = Host::PHostAccurate; });
    add_if(game.settings_missing, Doubt::UnknownCloakCost,
           [](Game& other) { other.settings.cloak_fuel_burn *= 2; });
    add_if(
        !world.rules().has_known_step, Doubt::OldHostStep, [](Game& /*other*/) {},
        [](HostRules& rules) { rules.movement.step = step_that_falls_short; });
    return rivals;
}

bool hangs_on_the_step(const World& world, const Landing& landing) {
    const Passage& passage = landing.passage;
    if (world.rules().has_known_step || passage.jumped || passage.move.step == Offset{} ||
        passage.move.step == passage.flight.waypoint) {
        return false;
    }
    const auto end_with = [&](Offset error) {
        return pulled_to(world, world.space().fold(landing.from + passage.move.step + error), passage);
    };
    return std::ranges::any_of(std::array<Offset, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                               [&](Offset error) { return end_with(error) != end_with({}); });
}

bool is_sure(const World& world, const Landing& landing) {
    return !hangs_on_the_step(world, landing) && std::ranges::all_of(world.rivals(), [&](const auto& rival) {
        return end_of_flight(*rival.second, landing) == end_of_flight(world, landing);
    });
}

} // namespace warpline
