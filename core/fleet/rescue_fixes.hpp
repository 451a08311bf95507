#pragma once

#include "fleet/inbox.hpp"
#include "fleet/patient.hpp"
#include "groups/groups.hpp"

namespace warpline {

/// The ships that nothing is asked of: not by their orders, another's, a plan or a fix.
std::vector<const Ship*> idle_ships(const World& world, const Inbox& inbox);

/// The ship would be stranded, and what was `found` brings it nowhere.
bool needs_a_rescue(const Patient& patient, const Warning& warning, const WaysOut& found);

/// By one of the nearest `idle` ships, which leaves that list.
std::optional<Fix> rescue_for(Patient& patient, const Warning& warning, std::vector<const Ship*>& idle,
                              const FuelAccount& account, RescueCourses courses);

} // namespace warpline
