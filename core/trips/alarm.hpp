#pragma once

#include "trips/trip.hpp"

#include <optional>

namespace warpline {

/// Players cross the rim of a minefield every turn, and are not to be shouted at for it.
constexpr double grave_chance = 0.1;

/// The worst thing on a trip, other than its outcome.
struct Alarm {
    enum class Level { Slight, Grave, Fatal };

    Level level = Level::Slight;
    std::optional<Danger> danger; ///< for mines and webs, with the chance on the whole trip
    std::optional<Event> event;   ///< where it is no danger: a web's drain, or an order that fails
    int turn = 1;
};

std::optional<Alarm> alarm_on(const Trip& trip);

} // namespace warpline
