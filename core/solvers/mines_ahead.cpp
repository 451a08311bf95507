#include "solvers/mines_ahead.hpp"

namespace warpline {

MinesAhead::MinesAhead(const World& world, const FieldForecast& fields, const Ship& ship,
                       bool counts_on_clearing) {
    if (!counts_on_clearing) {
        least_ = when_met_ = by_turn_.emplace_back(areas_against(world, fields.now(), ship));
        return;
    }
    const double per_turn = full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value;
    for (int turn = 0; turn < turns_of_field_forecast; ++turn) {
        by_turn_.push_back(areas_against(world, fields.in(turn + 1).at_the_move, ship));
    }
    for (const MinedArea& first : by_turn_.front()) {
        const double gap =
            std::max(0.0, length(world.space().way(ship.position, first.centre)) - first.radius);
        std::optional<MinedArea> least = first;
        for (int turn = 0; turn < turns_of_field_forecast && least; ++turn) {
            const auto then = std::ranges::find_if(by_turn_[turn], [&](const MinedArea& area) {
                return area.id == first.id && area.centre == first.centre;
            });
            if (then == by_turn_[turn].end()) {
                least.reset();
                continue;
            }
            least = then->radius <= least->radius ? *then : *least;
            if (turn == stage(static_cast<int>(gap / per_turn))) {
                when_met_.push_back(*then);
            }
        }
        if (least) {
            least_.push_back(*least);
        }
    }
}

} // namespace warpline
