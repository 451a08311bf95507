#pragma once

#include "advice/wishes.hpp"
#include "groups/groups.hpp"
#include "text/field_hint.hpp"

namespace warpline {

// Words for meetings and rescues.

/// "found", "no-plan", "gave-up" or "not-needed"
std::string_view verdict_key(Verdict verdict);

/// "fuel" or "tow"
std::string_view aid_key(Aid aid);

/// What to do for a plan of either kind.
std::string plan_text(const World& world, const Wishes& wishes, const Option& plan);

/// That for the recommended plan, or why there is none. With `spelling`, advice to allow something names the
/// field that does.
std::string meeting_sentence(const World& world, const Goal& goal, const Wishes& wishes, const Answer& answer,
                             FieldSpelling spelling = nullptr);
std::string rescue_sentence(const World& world, int ship, const Wishes& wishes, const Answer& answer,
                            FieldSpelling spelling = nullptr);

std::string convoy_sentence(const World& world, const Wishes& wishes, const Answer& answer,
                            FieldSpelling spelling = nullptr);
/// "the convoy 'North', with ships 4 and 7", as it is told to one of its ships.
std::string convoy_text(const Convoy& convoy, int ship);

/// "ship 5 Quiet Word tows it to Tallow (1942,1868) in 3 turns, for 40 kt"
std::string rescue_text(const World& world, const Option& plan);

/// A sentence for each order that has to be called off first.
std::vector<std::string> group_notes(const World& world, const Option& plan);

/// A heading for that ship of the plan, and then a line for each run of turns with the same orders.
std::vector<std::string> part_lines(const World& world, const Option& plan, int ship);

} // namespace warpline
