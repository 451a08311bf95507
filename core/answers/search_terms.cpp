#include "answers/search_terms.hpp"

#include "base/error.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace warpline {

SearchTerms read_search_terms(QuestionReader& reader, Bounds max_turns) {
    return {.max_turns = reader.get("max_turns", &GivenValue::number, max_turns),
            .reserve = reader.get("reserve", &GivenValue::mass),
            .max_risk = reader.get("max_risk", &GivenValue::decimal, bounds::percent),
            .take = reader.get("take", &GivenValue::number, bounds::route_turns)};
}

std::optional<std::size_t> index_to_take(const SearchTerms& terms, const std::vector<int>& turns,
                                         std::string_view kind) {
    if (turns.empty()) {
        return std::nullopt;
    }
    const auto taken = std::ranges::find(turns, terms.take.value_or(turns.front()));
    if (taken == turns.end()) {
        reject("{}: no {} takes that many turns; those found take {}", "take"_field, kind,
               fmt::join(turns, ", "));
    }
    return taken - turns.begin();
}

} // namespace warpline
