#pragma once

#include "turn/field.hpp"

#include <span>

namespace warpline {

class World;

/// From then on the fields are taken to stay as they are, since their owners will have laid more.
inline constexpr int turns_of_field_forecast = 10;

/// The minefields as the player's ships and their decay will leave them.
struct FieldForecast {
    std::vector<FieldWork> work;                         ///< by turn, the next one first
    std::vector<std::shared_ptr<const FieldTurn>> turns; ///< the first has them as they are now

    const Fields& now() const { return turns.front()->at_the_move; }

    /// Turns count from 1.
    const FieldTurn& in(int turn) const { return *turns[std::min<std::size_t>(turn, turns.size() - 1)]; }
};

/// Without any turn to come.
FieldForecast fields_now(const World& world);

/// `ships`, by rising id, stand in for the world's. Those in `unsteered` count only in the first turn, since
/// it is open where they go.
FieldForecast forecast_fields(const World& world, std::span<const Ship> ships,
                              const std::set<int>& unsteered = {});

} // namespace warpline
