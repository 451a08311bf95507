#pragma once

#include "fleet/forecast.hpp"
#include "plans/plan.hpp"

#include <QString>

namespace warpline::gui {

/// A ship with some orders, and what comes of them.
struct Voyage {
    Ship ship;
    Trip trip;
    std::vector<Position> legs; ///< none for a ship that stays or intercepts
    std::optional<Course> course;

    Position destination() const { return legs.empty() ? trip.last().aim : legs.back(); }
};

Voyage voyage_of(const World& world, Ship ship, const std::optional<Course>& course = {},
                 const Courses& venture = {});

/// For orders that a search has found and replayed.
Voyage voyage_by(Ship ship, std::span<const Orders> orders, const Trip& trip);

/// The ship after the fix, and then the helper of a rescue.
std::vector<Voyage> voyages_after(const World& world, const Ship& ship, const Fix& fix);

/// The outcome in one sentence.
QString outcome_sentence(const World& world, const Voyage& voyage);

} // namespace warpline::gui
