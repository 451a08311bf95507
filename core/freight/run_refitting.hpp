#pragma once

#include "freight/dispatcher.hpp"
#include "freight/run_tracking.hpp"

namespace warpline::freight {

/// The rest of a run, worked out anew with what the ship and the planets have now. It leaves out a stop whose
/// owner has changed, and ends early where the ship could not go on. The result is booked. None if nothing is
/// left to do.
std::optional<Option> refit_run(Dispatcher& dispatcher, const Ship& ship, const Course& earlier,
                                const RunPlace& place);

} // namespace warpline::freight
