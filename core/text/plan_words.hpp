#pragma once

#include "plans/conflicts.hpp"
#include "plans/fitting.hpp"

namespace warpline {

/// A sentence for each.
std::vector<std::string> refit_notes(const std::vector<Refit>& refits);

/// "The host would reject this turn: ..."
std::string fault_sentence(const TurnFault& fault);

/// "the plan's orders are set aside, since ...", for each ship.
std::map<int, std::string> conflict_texts(const World& world, const std::vector<Conflict>& conflicts);

/// What take_up does: "Head for Tallow (1942,1868) from here".
std::string take_up_text(const World& world, const SetAside& aside);

/// "Turn 2: take on 30 kt, warp 9 to Tallow (1942,1868)", for each turn.
std::vector<std::string> course_lines(const World& world, const Course& course);

} // namespace warpline
