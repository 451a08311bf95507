#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// The schedule as a course, played through the ordinary turn with a chunnel's ends. None unless that meets
/// the terms. Where a plain flight does not go as the model said, the model is told.
std::optional<Option> replayed(Problem& problem, const Schedule& schedule, TripDetail detail = {});

} // namespace warpline::routing
