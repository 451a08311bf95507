#pragma once

#include "plans/plan.hpp"

#include <QString>

namespace warpline::gui {

/// A ship with some orders, and what comes of them.
struct Voyage {
    Ship ship;
    Trip trip;
    std::vector<Position> legs; ///< none for a ship that stays or intercepts
    std::optional<Schedule> schedule;

    Position destination() const { return legs.empty() ? trip.last().aim : legs.back(); }
};

Voyage voyage_of(const World& world, Ship ship, const std::optional<Schedule>& schedule = {});

/// The ship with the load and the first orders of a route.
Ship starting_on(Ship ship, const Schedule& schedule, Kilotons load);

/// The outcome in one sentence.
QString outcome_sentence(const World& world, const Voyage& voyage);

} // namespace warpline::gui
