#pragma once

#include "fleet/inbox.hpp"
#include "plans/plan.hpp"

#include <QString>

namespace warpline::gui {

/// A ship with some orders, and what comes of them.
struct Voyage {
    Ship ship;
    Trip trip;
    std::vector<Position> legs; ///< none for a ship that stays or intercepts
    bool is_sketched = false;   ///< one of many, of which the chart draws only the path

    Position destination() const { return legs.empty() ? trip.last().aim : legs.back(); }
};

Voyage voyage_of(const World& world, Ship ship);

/// Of the ships that the option gives a course, the one that was asked about first.
std::vector<Voyage> voyages_of(const Option& option);

/// Each ship after its fix, and the helper of a rescue.
std::vector<Voyage> voyages_after(const World& world, const CardFix& fix);

/// Where its ships start each turn, and end. Across a seam, as they lie round the destination.
std::vector<Position> places_in(const Space& space, const Option& plan);

/// The outcome in one sentence.
QString outcome_sentence(const World& world, const Voyage& voyage);

} // namespace warpline::gui
