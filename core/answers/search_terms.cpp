#include "answers/search_terms.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>

namespace warpline {

namespace {

std::string choice_text(int turns, int number) {
    return number == 1 ? std::to_string(turns) : fmt::format("{}:{}", turns, number);
}

} // namespace

Choice parse_choice(std::string_view text, std::string_view field) {
    const std::size_t colon = text.find(':');
    const auto number = [&](std::string_view part) {
        return number_between(part, bounds::route_turns.low, bounds::route_turns.high, field);
    };
    return {number(text.substr(0, colon)),
            colon == std::string_view::npos ? 1 : number(text.substr(colon + 1))};
}

Terms SearchTerms::as_terms() const {
    return {.max_turns = max_turns,
            .reserve = reserve.value_or(1_kt),
            .max_risk = max_risk ? std::optional(*max_risk / 100) : std::nullopt};
}

SearchTerms read_search_terms(QuestionReader& reader, Range max_turns) {
    return {.max_turns = reader.get("max_turns", &GivenValue::number, max_turns),
            .reserve = reader.get("reserve", &GivenValue::mass),
            .max_risk = reader.get("max_risk", &GivenValue::decimal, bounds::percent),
            .take = reader.get("take", [](const GivenValue& value) {
                return parse_choice(value.id_or_name(), "take"_field);
            })};
}

std::vector<std::string> choices_of(const std::vector<Option>& options) {
    std::vector<std::string> choices;
    choices.reserve(options.size());
    std::map<int, int> seen;
    for (const Option& option : options) {
        choices.push_back(choice_text(option.turns(), ++seen[option.turns()]));
    }
    return choices;
}

std::optional<std::size_t> index_to_take(const SearchTerms& terms, const std::vector<Option>& options,
                                         std::string_view kind) {
    if (options.empty()) {
        return std::nullopt;
    }
    if (!terms.take) {
        const auto loadable = std::ranges::find(options, 0_kt, &Option::missing);
        return loadable != options.end() ? loadable - options.begin() : 0;
    }
    const std::vector<std::string> choices = choices_of(options);
    const auto taken = std::ranges::find(choices, choice_text(terms.take->turns, terms.take->number));
    if (taken == choices.end()) {
        reject("{}: no {} takes that many turns; those found take {}", "take"_field, kind,
               fmt::join(choices, ", "));
    }
    return taken - choices.begin();
}

} // namespace warpline
