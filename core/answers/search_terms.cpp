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

SearchTerms read_search_terms(const JsonValue& given, Range max_turns) {
    return {.max_turns = given.get("max_turns", given_number, max_turns),
            .reserve = given.get("reserve", given_mass),
            .max_risk = given.get("max_risk", &JsonValue::decimal, bounds::percent),
            .take = given.get("take", [](const JsonValue& value) {
                return parse_choice(given_id_or_name(value), "take"_field);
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
