#pragma once

#include "plans/checklist.hpp"

#include <set>

namespace warpline {

struct ChecklistLine {
    enum class Kind { Place, Ship, Step, Remark, Warning, Note };

    Kind kind = Kind::Step; ///< only a step is there to be ticked
    int ship = 0;
    std::string text;

    bool operator==(const ChecklistLine&) const = default;
};

/// "3 turns to go on the route to Tallow (1942,1868)"
std::string course_remark(const World& world, const Course& course);

/// The dangers, and the other ships that are affected, come first.
std::vector<ChecklistLine> checklist_lines(const Checklist& list, const World& world);

/// "Orders for 3 ships: Demo sector, player 5, turn 24."
std::string checklist_title(const Checklist& list, const Game& game);

/// One line each, indented, with "[ ]" before a step or "[x]" if its index is among `ticked`.
std::string checklist_text(const std::vector<ChecklistLine>& lines, const std::set<std::size_t>& ticked = {});

/// "ship 3 is to load 40 kt of fuel that is not there", for each.
std::vector<std::string> snag_texts(const std::vector<Snag>& snags);

} // namespace warpline
