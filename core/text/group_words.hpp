#pragma once

#include "groups/groups.hpp"

namespace warpline {

// Words for meetings and rescues.

/// "found", "no-plan", "gave-up" or "not-needed"
std::string_view verdict_key(Verdict verdict);

/// "fuel" or "tow"
std::string_view aid_key(Aid aid);

/// The answer in one sentence.
std::string meeting_sentence(const World& world, const Goal& goal, const Answer& answer);
std::string rescue_sentence(const World& world, int ship, const Answer& answer);

/// "ship 5 Quiet Word tows it to Tallow (1942,1868) in 3 turns, for 40 kt"
std::string rescue_text(const World& world, const Option& plan);

/// A plan as the table of plans shows it.
struct GroupRow {
    std::string turns;
    std::string burns;
    std::string saves; ///< against each ship's best constant warp
    std::string help;  ///< "5 tows 3, 1 fuels 2"
    std::string proof;
};
GroupRow group_row(const Option& plan);

/// A sentence for each order that has to be called off first.
std::vector<std::string> group_notes(const World& world, const Option& plan);

/// A heading for that ship of the plan, and then a line for each run of turns with the same orders.
std::vector<std::string> part_lines(const World& world, const Option& plan, int ship);

} // namespace warpline
