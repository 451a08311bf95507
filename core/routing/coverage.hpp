#pragma once

#include "routing/leaps/leaps.hpp"
#include "routing/ship_model.hpp"

namespace warpline::routing {

/// Which claims the bounds support for routes of some number of turns, by the footprints of all the phases
/// that act on the party.
struct Coverage {
    /// The phases because of which the bounds on fuel may be wrong.
    std::vector<std::string_view> uncovered;

    /// A phase may give the ship fuel or save it some, so that it can do better than the stripped ship.
    bool may_gain = false;
    /// The ship moves by its hops and the warp wells alone, so what is too far is so whatever the fuel.
    bool geometry_holds = true;

    /// It may lose fuel at sites. The bounds allow for that, unless they are on how much it can get rid of.
    bool may_lose_more = false;
    /// A phase that may make it heavier at sites, if there is one. That only costs fuel, so the bounds hold.
    std::string_view adds_mass;
};

/// For routes that may use these leaps.
Coverage coverage_of(ShipModel& model, Position destination, int turns, const Leaps& leaps = no_leaps,
                     bool counts_on_clearing = false);

} // namespace warpline::routing
