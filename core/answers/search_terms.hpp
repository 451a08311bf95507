#pragma once

#include "answers/bounds.hpp"
#include "answers/given_values.hpp"
#include "routing/terms.hpp"
#include "trips/answer.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

/// One of the options that take so many turns.
struct Choice {
    int turns = 0;
    int number = 1; ///< among those, as they are listed
};

/// "3" or "3:2". Otherwise an InputError that starts with `field`.
Choice parse_choice(std::string_view text, std::string_view field);

/// What the questions that search for orders have in common.
struct SearchTerms {
    std::optional<int> max_turns;
    std::optional<Kilotons> reserve; ///< for each ship to have left; by default 1 kt
    std::optional<double> max_risk;  ///< of a mine hit, in percent
    std::optional<Choice> take;      ///< by default the fastest that can be loaded

    /// As the searches take them.
    Terms as_terms() const;
};

SearchTerms read_search_terms(const JsonValue& given, Range max_turns);

/// What `take` calls each option.
std::vector<std::string> choices_of(const std::vector<Option>& options);

/// Which of the options is recommended. Nothing if there are none, and an InputError that speaks of a `kind`
/// of option if `take` fits none.
std::optional<std::size_t> index_to_take(const SearchTerms& terms, const std::vector<Option>& options,
                                         std::string_view kind);

} // namespace warpline
