#pragma once

#include "routing/front.hpp"
#include "routing/stop_search.hpp"

namespace warpline::routing {

/// What there is for each number of turns, for terms that have stops of the player's own.
Front front_by_own_stops(Leg& whole, const FuelAccount& account, const StopSearch::Judge& judge);

} // namespace warpline::routing
