#pragma once

#include "advice/wishes.hpp"
#include "text/field_hint.hpp"

#include <string>

// What routes, meetings and rescues say alike of their options.

namespace warpline {

/// The recommended option, or else the nearest. Null if there is neither.
const Option* advised_in(const Answer& answer);

/// The same if it is there to be taken, and differs from the orders that the ship has. Otherwise null.
const Option* offered_in(const Answer& answer);

/// `what` to do, with the risk before it and what the player has to know after it.
std::string advice_sentence(const World& world, const Wishes& wishes, const Option& option,
                            const std::string& what);

/// For an answer without a recommendation: which term stands in the way of its nearest option, and what that
/// would cost. `none_found` comes first, unless that says it all. `goal` is the place.
std::string refusal_sentence(const World& world, const Answer& answer, const std::string& goal,
                             FieldSpelling spelling, const std::string& none_found);

/// As JSON spells it: "other-ships".
std::string_view term_key(Term term);

/// An option as the tables show it.
struct OptionRow {
    std::string burns;
    std::string mine_risk;
    std::string orders;  ///< the turns in which there are any to enter
    std::string buys;    ///< "1 turn sooner", against the advised one
    std::string catches; ///< what it lacks, and by name whom it concerns

    /// The last two in one.
    std::string remark() const;
};

OptionRow option_row(const World& world, const Answer& answer, const Option& option);

/// Each danger of its ships, and each other ship that it affects.
std::vector<std::string> warning_lines(const World& world, const Option& option);

/// What is proven of the option's cost.
std::string proof_sentence(const Option& option);

/// "optimal" or "best-found"
std::string_view proof_key(const Option& option);

/// A clause for each reason.
std::vector<std::string> unproven_reasons(const Unproven& unproven);

} // namespace warpline
