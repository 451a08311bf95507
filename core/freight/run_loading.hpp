#pragma once

#include "freight/run_pacing.hpp"

namespace warpline::freight {

/// Flies the turns that the pacer has settled through the ordinary turn, and gives each its handovers by what
/// the ship then really has.
RunResult load_and_play(const Dispatcher& dispatcher, const RunRequest& request, const RunPacer& pacer);

} // namespace warpline::freight
