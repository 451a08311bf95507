#pragma once

#include "answers/bounds.hpp"
#include "answers/question_reader.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

/// What the questions that search for orders have in common.
struct SearchTerms {
    std::optional<int> max_turns;
    std::optional<Kilotons> reserve; ///< for each ship to have left; by default 1 kt
    std::optional<double> max_risk;  ///< of a mine hit, in percent
    std::optional<int> take;         ///< the turns of the result to recommend; by default the fastest

    Kilotons reserve_or_default() const { return reserve.value_or(1_kt); }
    /// From 0 to 1, as the searches take it.
    std::optional<double> max_chance() const {
        return max_risk ? std::optional(*max_risk / 100) : std::nullopt;
    }
};

SearchTerms read_search_terms(QuestionReader& reader, Bounds max_turns);

/// Which of the results, that take these `turns`, is recommended. Nothing if there are none, and an
/// InputError that speaks of a `kind` of result if `take` fits none.
std::optional<std::size_t> index_to_take(const SearchTerms& terms, const std::vector<int>& turns,
                                         std::string_view kind);

} // namespace warpline
