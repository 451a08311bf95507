#include "turn/field_forecast.hpp"

#include "turn/field_rules.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {
namespace {

bool may_work_fields(const World& world, const Ship& ship) {
    bool works = false;
    each_stage(ship, world.game(), [&](const Ship& stage) {
        works = works || works_minefields(world, stage) ||
                (is_ordered_to_sweep(stage) && !world.game().minefields.empty());
    });
    return works;
}

} // namespace

FieldForecast fields_now(const World& world) {
    FieldTurn now;
    for (const Minefield& seen : world.game().minefields) {
        if (const Field field = as_it_is_now(world, seen);
            field.units > 0 && (field.web ? world.settings().webs : world.settings().minefields)) {
            now.at_the_move.push_back(field);
        }
    }
    return {.turns = {std::make_shared<FieldTurn>(std::move(now))}};
}

FieldForecast forecast_fields(const World& world, std::span<const Ship> ships,
                              const std::set<int>& unsteered) {
    const bool has_workers =
        std::ranges::any_of(ships, [&](const Ship& ship) { return may_work_fields(world, ship); });
    if (!has_workers && world.fields().now().empty() && world.fields().work.empty()) {
        return world.fields();
    }
    Turn turn(world, ships);
    for (int played = 0; has_workers && played < turns_of_field_forecast; ++played) {
        turn.play();
        const auto is_open = [&](const auto& work) { return played > 0 && unsteered.contains(work.ship); };
        std::erase_if(turn.field_work().layings, is_open);
        std::erase_if(turn.field_work().sweepers, is_open);
    }
    return turn.field_book().forecast(turn);
}

} // namespace warpline
