#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// A sentence for each.
std::vector<std::string> refit_notes(const std::vector<Refit>& refits);

} // namespace warpline
