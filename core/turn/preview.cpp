#include "turn/preview.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

Kilotons fuel_by(const Phase& phase, const std::vector<Change>& changes) {
    const auto found = std::find_if(changes.begin(), changes.end(),
                                    [&](const Change& change) { return change.phase == phase.name; });
    return found != changes.end() ? found->fuel : 0_kt;
}

bool has_refuelling_base(const Planet* planet) {
    return planet != nullptr && planet->base && planet->base->refuels;
}

} // namespace

Preview preview_of(const World& world) {
    const Game& game = world.game();
    Preview preview;
    if (std::none_of(game.planets.begin(), game.planets.end(),
                     [](const Planet& planet) {
                         return planet.base && (planet.base->refuels || planet.base->loads_torpedoes);
                     }) &&
        std::none_of(game.ships.begin(), game.ships.end(),
                     [&](const Ship& ship) { return is_ordered_to_explode(world, ship); })) {
        return preview;
    }
    Turn turn(world, game.ships);
    turn.play();
    for (const ShipTurn& each : turn.ships()) {
        const TurnRecord& record = each.record;
        if (has_refuelling_base(world.space().planet_at(record.start))) {
            preview.claims[record.start].push_back(
                {.ship = each.ship.id, .beamed_up = fuel_by(phases::beam_up, record.before_move)});
        }
        if (has_refuelling_base(world.space().planet_at(record.end))) {
            preview.claims[record.end].push_back(
                {.ship = each.ship.id,
                 .wanted = each.ship.free_tank() + fuel_by(phases::base_refuelling, record.after_move)});
        }
        if (record.torpedoes_from_base > 0_kt) {
            const bool is_after_the_move =
                std::ranges::count(record.after_move, phases::torpedo_loading.name, &Change::phase) > 0;
            preview.torpedoes.emplace(
                is_after_the_move ? record.end : record.start,
                Preview::Torpedoes{each.ship.id, each.ship.design.torpedo_type, record.torpedoes_from_base});
        }
        if (each.had(Event::Exploded) && each.ship.can(Ability::GloryDevice)) {
            preview.explosions.emplace(record.end, each.ship.id);
        }
    }
    return preview;
}

} // namespace warpline
