#pragma once

#include "plans/fitting.hpp"
#include "trips/party.hpp"

#include <map>
#include <vector>

// Freighters' runs in a plan. `game` is the one that the plan fits, without the plan's changes.

namespace warpline {

/// What becomes of a run of which only this turn's unloading is left.
enum class LastUnloading { Stays, IsTakenBack };

/// Ends the runs of these ships, and takes back what they load in this turn, so that a new run does not load
/// it twice.
void call_off_runs(Plan& plan, const Game& game, const std::vector<int>& ship_ids, LastUnloading last);

/// Puts these `runs` of an earlier turn into the plan, each worked out anew from where its ship is. One that
/// the player has taken elsewhere is set aside.
void go_on_with_runs(Plan& plan, const Game& game, const std::map<int, Course>& runs, int turns,
                     std::vector<Refit>& notes);

} // namespace warpline
